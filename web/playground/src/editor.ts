import { type Fault, ProfileError } from 'camon/three';
import { element, messageOf } from './dom.ts';

const xmlToken = /(?<comment><!--[^]*?-->)|(?<value>"[^"\n]*")|(?<tag><\/?[\w-]*|\/?>)|[^<>"/]+|[^]/g;

/** The XML beside the picture. It hands on each edit, and marks the lines for which that was refused. */
export class Editor {
  readonly #text = element('xml', HTMLTextAreaElement);
  readonly #lines = element('lines', HTMLElement);
  readonly #verdict = element('verdict', HTMLElement);
  readonly #apply: (xml: string) => Promise<void>;

  constructor(apply: (xml: string) => Promise<void>) {
    this.#apply = apply;
    this.#text.addEventListener('input', () => void this.#submit());
  }

  /** Shows XML and applies it. */
  open(xml: string): Promise<void> {
    this.#text.value = xml;
    this.#text.readOnly = false;
    return this.#submit();
  }

  /** Shows a remark that cannot be edited. */
  close(remark: string): void {
    this.#text.value = `<!-- ${remark} -->`;
    this.#text.readOnly = true;
    this.#paint();
    this.#judge([], '');
  }

  async #submit(): Promise<void> {
    const xml = this.#text.value;
    this.#paint();
    const faults = await this.#apply(xml).then(() => [], faultsOf);
    if (xml === this.#text.value) this.#judge(faults, 'Applied');
  }

  #judge(faults: readonly Fault[], otherwise: string): void {
    for (const { line } of faults) this.#lines.children.item(line - 1)?.classList.add('fault');
    const messages = faults.map(({ line, message }) => (line > 0 ? `Line ${line}: ${message}` : message));
    this.#verdict.textContent = messages.join('\n') || otherwise;
    this.#verdict.classList.toggle('fault', faults.length > 0);
  }

  /** Redraws the coloured lines that lie under the text area. */
  #paint(): void {
    const newLine = () => this.#lines.appendChild(document.createElement('div'));
    this.#lines.replaceChildren();
    let line = newLine();
    for (const { 0: token, groups = {} } of this.#text.value.matchAll(xmlToken)) {
      const className = Object.keys(groups).find((kind) => groups[kind]) ?? '';
      token.split('\n').forEach((textContent, i) => {
        if (i > 0) line = newLine();
        line.append(Object.assign(document.createElement('span'), { className, textContent }));
      });
    }
  }
}

function faultsOf(error: unknown): readonly Fault[] {
  return error instanceof ProfileError ? error.faults : [{ line: 0, column: 0, message: messageOf(error) }];
}
