/** Those who use something, which is released when the last has gone. */
export class Users {
  private readonly all = new Set<object>();

  constructor(private readonly release?: () => void) {}

  add(user: object): void {
    this.all.add(user);
  }

  delete(user: object): void {
    if (this.all.delete(user) && this.all.size === 0) this.release?.();
  }
}
