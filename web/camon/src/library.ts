import { Resource } from './runtime.ts';

const lines = (text: string): string[] => text.split('\n').filter(Boolean);

/** The shipped cameras, and those that are added from XML. */
export class Library extends Resource {
  /** Adds a file's entries, all or none, and returns its warnings. Throws a ProfileError. */
  add(xml: string | Uint8Array, file = 'profile.xml'): string[] {
    const { runtime, handle } = this;
    runtime.send([file, xml], (...spans) => runtime.call.camon_library_add(handle, ...spans));
    return lines(runtime.text((...span) => runtime.call.camon_library_warnings(handle, ...span)));
  }

  /** The entries' names. Those of the file added last come first. */
  names(): string[] {
    return lines(this.runtime.text((...span) => this.runtime.call.camon_library_names(this.handle, ...span)));
  }

  /** The names of the subjects that an entry films. */
  subjects(entry: string): string[] {
    return lines(this.about(entry, this.runtime.call.camon_library_subjects));
  }

  /** An entry as XML, with every default spelt out. */
  xml(entry: string): string {
    return this.about(entry, this.runtime.call.camon_library_xml);
  }

  /** The text of the file in which an entry is written. */
  source(entry: string): string {
    return this.about(entry, this.runtime.call.camon_library_source);
  }

  private about(entry: string, call: (...numbers: number[]) => number): string {
    return this.runtime.text((...span) => this.runtime.send([entry], (...name) => call(this.handle, ...name, ...span)));
  }
}
