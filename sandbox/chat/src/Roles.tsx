// The server's roles, and which of them the current member has.
import { AddName } from "./AddName";
import { post } from "./api";
import { attempt, member, server, view } from "./state";

export function Roles() {
  const assign = (role: string, held: boolean) =>
    attempt(() => post("assign", { server: server.value, member: member.value, role, held }));
  return (
    <section class="roles">
      <h2>{member.value}'s roles</h2>
      <div class="row">
        {view.value?.roles?.map(({ id, name, held }) => (
          <button key={id} class="button small" aria-pressed={held} onClick={() => void assign(name, !held)}>
            {held && <span aria-hidden="true">✓ </span>}@{name}
          </button>
        ))}
      </div>
      <AddName of="role" onName={(name) => post("role", { server: server.value, name })} />
    </section>
  );
}
