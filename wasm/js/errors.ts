/** What gistmark throws. `code` is stable, for programs; `message` says what to do. */
export class GistmarkError extends Error {
  override readonly name = "GistmarkError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
