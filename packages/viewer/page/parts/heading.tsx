import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "../route.js";
import { isAvailable, report } from "../source.js";

/** A link to a view, or plain text where a report does not hold that view. */
export function Link({ to, children }: { to: string; children: ComponentChildren }): VNode {
  return isAvailable(to) ? <a href={href(to)}>{children}</a> : <span>{children}</span>;
}

export const EnvironmentLink = ({ name }: { name: string }): VNode => (
  <Link to={`environments/${encodeURIComponent(name)}`}>{name}</Link>
);

type Props = {
  title: string;
  /** What lies between the start and this view. */
  trail: ComponentChildren[];
  badge?: ComponentChildren;
  facts?: [label: string, value: ComponentChildren][];
  children?: ComponentChildren;
};

export function Heading({ title, trail, badge, facts = [], children }: Props): VNode {
  useEffect(() => void (document.title = `${title} · Silo`), [title]);
  const known = facts.filter(([, value]) => value !== undefined && value !== "");
  return (
    <div class="heading">
      {trail.length > 0 && (
        <nav class="trail" aria-label="Breadcrumb">
          {!report && <a href="#/">Home</a>}
          {trail.filter(Boolean).map((step) => (
            <span>{step}</span>
          ))}
        </nav>
      )}
      <div class="title">
        {badge}
        <h1>{title}</h1>
        {children}
      </div>
      {known.length > 0 && (
        <dl class="facts">
          {known.map(([label, value]) => (
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
