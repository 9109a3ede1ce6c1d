// Which pages may read replies. This is not left to Go, since a reply needs it even when Go has died.

/** The value for Access-Control-Allow-Origin; null for a caller that is no page, and false for a page that may not read. */
export type AllowedOrigin = string | null | false;

/** `setting` is ALLOWED_ORIGINS. */
export function allowedOrigin(origin: string | null, setting: string): AllowedOrigin {
  if (!origin) return null;
  const listed = setting.split(/[\s,]+/).map((entry) => entry.toLowerCase().replace(/\/$/, ""));
  if (listed.includes("*")) return "*";
  return listed.includes(origin) && origin;
}

export function crossOriginHeaders(origin: AllowedOrigin): Record<string, string> {
  if (!origin) return { vary: "Origin" };
  return { vary: "Origin", "access-control-allow-origin": origin, "access-control-expose-headers": "Retry-After" };
}
