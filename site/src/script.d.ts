// See build/scripts.ts.
declare module "*?script" {
  export default function script(): Promise<string>;
}
