import { Prisma, type Queries } from '@/lib/db/client';

interface Tables {
  Attempt: Prisma.AttemptCreateManyInput;
  Fact: Prisma.FactCreateManyInput;
  Handoff: Prisma.HandoffCreateManyInput;
  Message: Prisma.MessageCreateManyInput;
  Proposal: Prisma.ProposalCreateManyInput;
}

/**
 * The rows of a case that this transaction has just made. A store that is given these knows that
 * there is nothing to read first, and they all go in one statement. It applies no column's default.
 */
export class FirstRows {
  readonly #inserts: Prisma.Sql[] = [];

  add<Table extends keyof Tables>(name: Table, rows: Tables[Table][]): void {
    const table = Prisma.raw(`"${name}"`);
    this.#inserts.push(Prisma.sql`${Prisma.raw(`part${this.#inserts.length}`)} AS (
      INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(rows)}::json))`);
  }

  async store(db: Queries): Promise<void> {
    await db.$executeRaw`WITH ${Prisma.join(this.#inserts)} SELECT`;
  }
}
