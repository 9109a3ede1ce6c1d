// What the Workers library gets in place of the platform's classes, so that a request is one synchronous call.

/** A request as the Workers library reads it, but with its body already whole. */
export interface PlainRequest {
  url: string;
  method: string;
  headers: Map<string, string>;
  body: Uint8Array;
}

// Go builds its reply from these two in place of Response and Headers, which cannot be used in global scope.
export class PlainHeaders {
  readonly list: [string, string][] = [];

  append(name: string, value: string): void {
    this.list.push([name, value]);
  }
}

export class PlainResponse {
  constructor(
    readonly body: Uint8Array<ArrayBuffer> | null,
    readonly init: { status: number; headers: PlainHeaders },
  ) {}
}

/** Stands for Promise. Handlers never block, so a reply is there when Go returns; if it is not, Go has died. */
export class Settled {
  reply: PlainResponse | undefined;

  constructor(start: (resolve: (reply: PlainResponse) => void, reject: () => void) => void) {
    start(
      (reply) => {
        this.reply = reply;
      },
      () => {},
    );
  }
}
