export interface Ledger {
  name: string;
  /** The migration that it belongs to: its case in Holdpoint. */
  move: string;
  accounts: number;
}

export interface Cutover {
  ledger: string;
  operationId: string;
  accounts: number;
}

/** Disposable ledgers. They live in the service's memory, so no other program can write to them. */
export class Target {
  readonly #ledgers: Ledger[];
  readonly #events: Cutover[] = [];

  constructor(ledgers: Ledger[]) {
    this.#ledgers = structuredClone(ledgers);
  }

  find(name: string): Ledger | undefined {
    return this.#ledgers.find((ledger) => ledger.name === name);
  }

  /** The irreversible step. */
  cutOver({ name, accounts }: Ledger, operationId: string): void {
    this.#events.push({ ledger: name, operationId, accounts });
  }

  events(): Cutover[] {
    return structuredClone(this.#events);
  }
}
