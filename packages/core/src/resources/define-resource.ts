import { SiloError } from "../errors/silo-error.js";
import { toolError } from "../errors/tool-error.js";
import { copyJson } from "../json/copy-json.js";
import { isPlainObject, setOwn } from "../json/json-value.js";
import { type ListQuery, type Page, pageOf, textOf } from "./page-of.js";

type Fields = Record<string, unknown>;

/** `sequences` counts the ids given out, so that a deleted record's id is not used again. */
type Counted = { sequences: Record<string, number> };

export type ResourceOptions<State> = {
  /** What one record is called in a refusal. */
  name: string;
  /** The field of the state that holds the records. */
  collection: keyof State & string;
  /** The field that holds a record's id. The default is "id". */
  id?: string;
  /** New ids, with a count in place of the `#`s: "cus_######". Without it they are numbers. */
  newId?: string;
  /** Other fields that a record can be fetched by. */
  alsoBy?: string[];
  /** The fields that hold the ids in the path above a record, outermost first. */
  under?: string[];
  /** The resource that must hold those ids. Removing a record there removes those under it. */
  parent?: Resource<State, object>;
  /** What a new record holds unless it is told otherwise. */
  defaults?(state: State): Fields;
};

export type Records<Row> = {
  /** Refuses with `not_found`, as `update` and `remove` do. */
  get(id: unknown): Row;
  list(query?: ListQuery): Page<Row>;
  /** Refuses with `conflict` if `fields` holds an id that is taken. */
  create(fields: unknown): Row;
  /** Sets the given fields. Objects are merged, and the ids never change. */
  update(id: unknown, fields: unknown): Row;
  /** Updates the record that has this id, or the id in `fields`, or else creates it. */
  save(fields: unknown, id?: unknown): Row;
  remove(id: unknown): Row;
};

export type Resource<State, Row> = {
  /** The records in a world, under the given parents. */
  (state: State, ...parentIds: unknown[]): Records<Row>;
  /** Turns seed rows into the collection: keyed by id, or by `parentId/id` under a parent. */
  index(rows: readonly object[]): Record<string, Row>;
};

const definitions = new WeakMap<
  object,
  { depth: number; idField: string; children: RemoveUnder[] }
>();
type RemoveUnder = (state: never, ids: unknown[]) => void;

export const recordKey = (ids: unknown[]): string =>
  ids.length === 1
    ? textOf(ids[0])
    : ids.map((id) => textOf(id).replace(/[%/]/g, encodeURIComponent)).join("/");

const fieldsOf = (value: unknown): Fields =>
  isPlainObject(value) ? (copyJson(value, { name: "fields" }) as Fields) : {};

function merge(target: Fields, fields: Fields): Fields {
  for (const [name, value] of Object.entries(fields)) {
    const old = Object.hasOwn(target, name) ? target[name] : undefined;
    if (isPlainObject(old) && isPlainObject(value)) merge(old, value);
    else setOwn(target, name, value);
  }
  return target;
}

export const idFrom = (template: string | undefined, count: number): string | number =>
  template?.replace(/#+/, (marks) => String(count).padStart(marks.length, "0")) ?? count;

/** Gives a collection the create, read, list, update and delete of a REST API. */
export function defineResource<State extends Counted, Row extends object>(
  options: ResourceOptions<State>,
): Resource<State, Row> {
  const { name, collection, id: idField = "id", newId, alsoBy = [], under = [], parent } = options;
  const keyFields = [...under, idField];
  const idsOf = (row: Fields): unknown[] => keyFields.map((field) => row[field]);
  const tableOf = (state: State) => state[collection] as Record<string, Fields>;
  const rowsUnder = (state: State, ids: unknown[]): Fields[] =>
    Object.values(tableOf(state)).filter((row) =>
      ids.every((id, at) => textOf(idsOf(row)[at]) === textOf(id)),
    );

  const children: RemoveUnder[] = [];
  function drop(state: State, row: Fields): void {
    const ids = idsOf(row);
    for (const removeUnder of children) removeUnder(state as never, ids);
    delete tableOf(state)[recordKey(ids)];
  }
  const above = parent && definitions.get(parent);
  above?.children.push((state, ids) => rowsUnder(state, ids).forEach((row) => drop(state, row)));

  function open(state: State, ...given: unknown[]): Records<Fields> {
    const table = tableOf(state);
    const parentIds = [...given];
    if (parent && above) {
      // The parent may have been named by one of its `alsoBy` fields.
      const row = parent(state, ...given.slice(0, above.depth)).get(given[above.depth]);
      parentIds[above.depth] = (row as Fields)[above.idField];
    }
    const keyFor = (id: unknown): string => recordKey([...parentIds, id]);
    const has = (id: unknown): boolean => Object.hasOwn(table, keyFor(id));

    function get(id: unknown): Fields {
      const isNamed = (row: Fields): boolean => alsoBy.some((field) => row[field] === id);
      const row = has(id) ? table[keyFor(id)] : rowsUnder(state, parentIds).find(isNamed);
      if (!row) throw toolError("not_found", `No ${name} with id ${JSON.stringify(id)}.`);
      return row;
    }
    function nextId(): unknown {
      let count = state.sequences[collection] ?? 0;
      do count++;
      while (has(idFrom(newId, count)) && newId?.includes("#") !== false);
      state.sequences[collection] = count;
      return idFrom(newId, count);
    }
    function create(sent: unknown): Fields {
      const fields = fieldsOf(sent);
      const id = (fields[idField] ?? "") === "" ? nextId() : fields[idField];
      if (has(id)) throw toolError("conflict", `The ${name} ${JSON.stringify(id)} already exists.`);
      const row = merge({ [idField]: id, ...fieldsOf(options.defaults?.(state)) }, fields);
      [...parentIds, id].forEach((value, at) => setOwn(row, keyFields[at] ?? idField, value));
      setOwn(table, keyFor(id), row);
      return get(id);
    }
    function update(id: unknown, sent: unknown): Fields {
      const fields = fieldsOf(sent);
      for (const field of keyFields) delete fields[field];
      return merge(get(id), fields);
    }
    return {
      get,
      create,
      update,
      list: (query = {}) =>
        pageOf(rowsUnder(state, parentIds), query, (row) => textOf(row[idField])),
      save: (sent, id = fieldsOf(sent)[idField]) =>
        id !== undefined && has(id)
          ? update(id, sent)
          : create({ ...fieldsOf(sent), [idField]: id ?? null }),
      remove(id) {
        const row = fieldsOf(get(id));
        drop(state, row);
        return row;
      },
    };
  }

  function index(rows: readonly object[]): Record<string, Fields> {
    const table: Record<string, Fields> = {};
    (rows as Fields[]).forEach((row, at) => {
      const where = `Row ${at + 1} of ${collection}`;
      const missing = keyFields.find((field) => (row[field] ?? "") === "");
      if (missing) throw new SiloError("missing_id", `${where} has no "${missing}".`);
      const key = recordKey(idsOf(row));
      if (Object.hasOwn(table, key)) {
        throw new SiloError("duplicate_id", `${where} repeats the id ${JSON.stringify(key)}.`);
      }
      setOwn(table, key, row);
    });
    return table;
  }

  definitions.set(open, { depth: under.length, idField, children });
  return Object.assign(open, { index }) as unknown as Resource<State, Row>;
}
