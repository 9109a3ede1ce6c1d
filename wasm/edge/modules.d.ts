declare module "cloudflare:workers" {
  /** The deployment's variables, which are known before any request. */
  export const env: { MODEL?: string | boolean };
}
