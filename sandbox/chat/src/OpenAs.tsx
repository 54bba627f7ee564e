// Where a link that was shared from the app arrives. Each member has their own wallet, so it asks whose to use.
import { Avatar } from "./Avatar";
import { memberNames } from "./state";

export function OpenAs({ hash }: { hash: string }) {
  return (
    <main class="open-as">
      <h1>Open this link as</h1>
      {memberNames.value.map((name) => (
        <a key={name} class="button" href={`/as/${name}/${hash}`}>
          <Avatar name={name} /> {name}
        </a>
      ))}
      <a href="/">Back to the chat</a>
    </main>
  );
}
