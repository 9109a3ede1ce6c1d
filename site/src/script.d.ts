// See build/scripts.ts.
declare module "*?script" {
  const text: string;
  export default text;
}
