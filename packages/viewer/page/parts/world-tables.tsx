import type { ComponentChildren, VNode } from "preact";
import type { Query } from "../../src/views/shapes.js";
import type { WorldPage, WorldRow } from "../../src/world/world-page.js";
import { count, plural } from "../format.js";
import { here, inPlace, withQuery } from "../route.js";
import { Fields, Mark } from "../run/diff.js";
import { useResource } from "../source.js";
import { Pager, Search, Table } from "./controls.js";
import { LongText } from "./long-text.js";
import { Empty, Loaded, Notice } from "./notice.js";

function Row({ row, link }: { row: WorldRow; link: string }): VNode {
  const { id, mark, cells, fields, more } = row;
  return (
    <>
      <tr>
        <th scope="row">
          <a href={link} onClick={inPlace}>
            {id || "(empty)"}
          </a>{" "}
          {mark && <Mark kind={mark} />}
        </th>
        {cells.map(({ text, isChanged }) => (
          <td class={isChanged ? "changed" : ""}>{text}</td>
        ))}
      </tr>
      {fields.length > 0 && (
        <tr class="row-changes">
          <td colSpan={cells.length + 1}>
            <div class="record">
              <Fields fields={fields} kind="changed" />
              {more > 0 && <p class="muted">Open the record for {plural(more, "more field")}.</p>}
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

function Rows({ world, query }: { world: WorldPage; query: Query }): VNode {
  const { table, rows, columns } = world;
  if (rows.total === 0) {
    const isElsewhere = world.tables.some(({ found }) => found);
    const none = isElsewhere
      ? "No rows match here, but some do in other tables."
      : "No rows match.";
    return <Empty>{query.q ? none : "No rows."}</Empty>;
  }
  return (
    <Table label={table ?? "Rows"} columns={["id", ...columns]} kind="data">
      {rows.items.map((row) => (
        <Row
          key={row.id}
          row={row}
          link={here({ table, row: row.id === query.row ? undefined : row.id })}
        />
      ))}
    </Table>
  );
}

function Opened(props: { name: string; record: NonNullable<WorldPage["record"]> }): VNode {
  const { mark, fields, parts } = props.record;
  return (
    <div class="padded stack opened">
      <h3>
        <span class="id">{props.name}</span> {mark && <Mark kind={mark} />}{" "}
        <a href={here({ row: undefined })} onClick={inPlace}>
          Close the record
        </a>
      </h3>
      {fields.length > 0 && (
        <div class="record" tabIndex={0}>
          <Fields fields={fields} kind="changed" />
        </div>
      )}
      <pre tabIndex={0}>
        {parts.map((part) => {
          const Tag = part.mark === undefined ? "span" : part.mark === "removed" ? "del" : "mark";
          return (
            <Tag>
              <LongText text={`${part.text}\n`} />
            </Tag>
          );
        })}
      </pre>
    </div>
  );
}

const linkTo = (table: string): string =>
  here({ table, stay: "1", page: undefined, row: undefined });

/** Among dozens of tables, one that changed could be scrolled out of sight. */
function ChangedTables({ world }: { world: WorldPage }): VNode | null {
  const changed = world.tables.filter((table) => table.changed > 0 || table.note);
  if (changed.every(({ name }) => name === world.table)) return null;
  return (
    <p class="toolbar changed-tables">
      Changed:
      {changed.map(({ name }) => (
        <a href={linkTo(name)} onClick={inPlace}>
          {name}
        </a>
      ))}
    </p>
  );
}

const Tables = ({ world }: { world: WorldPage }): VNode => (
  <nav aria-label="Tables">
    {world.tables.map(({ name, size, changed, found, note }) => (
      <a
        href={linkTo(name)}
        onClick={inPlace}
        aria-current={name === world.table ? "true" : undefined}
      >
        <span>{name}</span>
        {(changed > 0 || note) && (
          <span class="tag info" title={note ?? "Rows that differ from the seed"}>
            ~{changed > 0 && count(changed)}
          </span>
        )}
        {found ? (
          <span class="tag warn">{count(found)} found</span>
        ) : (
          <span class="count">{count(size)}</span>
        )}
      </a>
    ))}
  </nav>
);

type Props = {
  resource: string;
  query: Query;
  /** What stands above the tables, given the name of the one that is shown. */
  head?: (table?: string) => ComponentChildren;
};

/** A world or an environment's data, one page of one table at a time. */
export function WorldTables({ resource, query, head }: Props): VNode {
  const found = useResource<WorldPage>(withQuery(resource, query));
  return (
    <div class="card">
      {head?.(found.value?.table)}
      <Loaded from={found}>
        {(world) => {
          const note = world.tables.find(({ name }) => name === world.table)?.note;
          return (
            <div class="world">
              <Tables world={world} />
              <div>
                <div class="toolbar">
                  <Search label="Search the tables" value={query.q} clears={["page", "stay"]} />
                  <Pager of={world.rows} />
                </div>
                <ChangedTables world={world} />
                {note && <Notice>{note}</Notice>}
                {world.record && (
                  <Opened name={`${world.table} › ${query.row}`} record={world.record} />
                )}
                <Rows world={world} query={query} />
                {Boolean(world.moreColumns) && (
                  <p class="foot muted small">
                    Open a record for the other {plural(world.moreColumns ?? 0, "column")}.
                  </p>
                )}
              </div>
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}
