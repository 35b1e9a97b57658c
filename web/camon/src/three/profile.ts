import type { CamOn, Library } from '../index.ts';

/** One library serves every name, so that a shipped file is parsed once. */
const shipped = new WeakMap<CamOn, Library>();

/** An entry and its library. XML gets a library of its own, so that it replaces nothing for later profiles. */
export class Profile {
  readonly library: Library;
  readonly entry: string;

  /** Takes a name or XML. Throws a ProfileError. */
  constructor(
    private readonly camon: CamOn,
    text: string,
    entry?: string,
  ) {
    const isXML = text.includes('<');
    if (!shipped.has(camon)) shipped.set(camon, camon.library());
    this.library = (isXML ? undefined : shipped.get(camon)) ?? camon.library();
    try {
      if (isXML) this.library.add(text);
      this.entry = entry ?? (isXML ? this.library.names()[0] : text);
      this.library.subjects(this.entry); // refuses an unknown name, even while there is no camera yet
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  dispose(): void {
    if (this.library !== shipped.get(this.camon)) this.library.dispose();
  }
}
