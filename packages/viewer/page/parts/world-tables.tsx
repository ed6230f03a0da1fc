import type { VNode } from "preact";
import type { Query } from "../../src/views/shapes.js";
import type { WorldPage } from "../../src/world/world-page.js";
import { count } from "../format.js";
import { here, withQuery } from "../route.js";
import { Mark } from "../run/diff.js";
import { useResource } from "../source.js";
import { Code } from "./code.js";
import { Pager, Search, Table } from "./controls.js";
import { Empty, Loaded } from "./notice.js";

function Rows({ world, query }: { world: WorldPage; query: Query }): VNode {
  if (world.rows.total === 0) return <Empty>{query.q ? "No rows match." : "No rows."}</Empty>;
  return (
    <Table label={world.table ?? "Rows"} columns={["id", ...world.columns]} kind="data">
      {world.rows.items.map(({ id, mark, cells }) => (
        <tr key={id}>
          <th scope="row">
            <a href={here({ table: world.table, row: id === query.row ? undefined : id })}>
              {id || "(empty)"}
            </a>{" "}
            {mark && <Mark kind={mark} />}
          </th>
          {cells.map(({ text, was }) => (
            <td>
              {was === undefined ? (
                text
              ) : (
                <>
                  <del>{was}</del> → <ins>{text}</ins>
                </>
              )}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

/** A world or an environment's data, one page of one table at a time. */
export function WorldTables({ resource, query }: { resource: string; query: Query }): VNode {
  const found = useResource<WorldPage>(withQuery(resource, query));
  return (
    <Loaded from={found}>
      {(world) => (
        <div class="world">
          <nav aria-label="Tables">
            {world.tables.map(({ name, size, changed }) => (
              <a
                href={here({ table: name, page: undefined, row: undefined })}
                aria-current={name === world.table ? "true" : undefined}
              >
                <span>{name}</span>
                {changed > 0 && (
                  <span class="tag info" title="Rows that differ from the seed">
                    ~{count(changed)}
                  </span>
                )}
                <span class="count">{count(size)}</span>
              </a>
            ))}
          </nav>
          <div>
            <div class="toolbar">
              <Search label="Search this table" value={query.q} />
              <Pager of={world.rows} />
            </div>
            {world.record !== undefined && (
              <div class="padded">
                <Code label={`${world.table} › ${query.row}`} clip={world.record} />
                <a href={here({ row: undefined })}>Close the record</a>
              </div>
            )}
            <Rows world={world} query={query} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
