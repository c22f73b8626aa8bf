import type { ComponentChildren, VNode } from 'preact';

export const count = (value: number): string => value.toLocaleString('en');

export const Time = ({ at }: { at: string | null }): VNode =>
  at ? (
    <time dateTime={at} title={at}>
      {new Date(at).toLocaleString('en', {
        month: 'short',
        day: 'numeric',
        hour: '2-digit',
        minute: '2-digit',
        second: '2-digit',
        hour12: false,
      })}
    </time>
  ) : (
    <span class="muted">never</span>
  );

export const Problem = ({ text }: { text?: string }): VNode | null =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

export const Table = ({ columns, children }: { columns: string[]; children: ComponentChildren }): VNode => (
  <table>
    <thead>
      <tr>
        {columns.map((column) => (
          <th key={column}>{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
