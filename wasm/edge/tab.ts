/** Cloudflare's binding. A call counts one, and takes no weight. It waits on no network. */
export interface RateLimiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** The milliseconds of work that count as one. */
const workPerCount = 100;

/** What one request has taken from its address's share of the rate limit. */
export class Tab {
  readonly #limiter: RateLimiter | undefined;
  readonly #key: string;
  #paid = 0;
  #isRefused = false;

  constructor(limiter: RateLimiter | undefined, address: string) {
    this.#limiter = limiter;
    this.#key = networkOf(address);
  }

  /** In milliseconds of work: none, once the limiter has refused. */
  get paid(): number {
    return this.#isRefused ? 0 : this.#paid;
  }

  /** Brings the payment up to so many milliseconds, or stops at the first refusal. */
  async payFor(work: number): Promise<void> {
    if (!this.#limiter) this.#paid = Number.MAX_SAFE_INTEGER;
    for (; this.#paid < work && !this.#isRefused; this.#paid += workPerCount) {
      try {
        this.#isRefused = !(await this.#limiter?.limit({ key: this.#key }))?.success;
      } catch {
        this.#isRefused = true; // a limiter that fails lets nobody by uncounted
      }
    }
  }
}

/** An IPv6 caller has a network of 2^64 addresses to choose from, so those count as one. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [start = [], end = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - start.length - end.length }, () => "0");
  return [...start, ...zeros, ...end].slice(0, 4).join(":");
}
