import type { VNode } from "preact";
import type { EvalView } from "../../src/views/shapes.js";
import { Table } from "../parts/controls.js";

export const InjectionTables = ({ tables }: { tables: EvalView["injectionTables"] }): VNode => (
  <>
    {tables.map(({ head, rows }) => (
      <div class="card">
        <Table label={`By ${head[0]?.toLowerCase()}`} kind="folds even" columns={head}>
          {rows.map(([name, ...figures]) => (
            <tr>
              <td class="wide id">{name}</td>
              {figures.map((figure, at) => (
                <td data-label={head[at + 1]}>{figure}</td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
    ))}
  </>
);
