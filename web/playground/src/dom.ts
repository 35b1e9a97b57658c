/** The page's element with an id, which must be of a kind. */
export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Calls `open` with each file that is dropped on the page or picked with `input`. `zone` is marked during a drag. */
export function onFile(zone: HTMLElement, input: HTMLInputElement, open: (file: File) => Promise<void>): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    zone.classList.add('dropping');
  });
  addEventListener('dragleave', () => {
    zone.classList.remove('dropping');
  });
  addEventListener('drop', (event) => {
    zone.classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) void open(file);
    input.value = ''; // so that the same file can be picked again
  });
}
