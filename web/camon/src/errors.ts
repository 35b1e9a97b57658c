/** Something that the library refused, with the cause as its message. */
export class CamOnError extends Error {
  override name = 'CamOnError';
}

/** One fault in a profile's XML. Lines and columns count from 1, and are 0 where the fault has no place. */
export interface Fault {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** XML that could not be read. The message lists every fault. */
export class ProfileError extends CamOnError {
  override name = 'ProfileError';
  readonly faults: readonly Fault[];
  /** The line of the first fault. */
  readonly line: number;

  constructor(message: string) {
    super(message);
    this.faults = message.split('\n').map(readFault);
    this.line = this.faults[0].line;
  }
}

function readFault(text: string): Fault {
  const [, line = 0, column = 0, message = text] = /^[^:]*:(\d+)(?::(\d+))?: (.*)$/.exec(text) ?? [];
  return { line: Number(line), column: Number(column), message };
}
