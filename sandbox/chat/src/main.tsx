import { render } from "preact";
import { Channels } from "./Channels";
import { Dialog } from "./Dialog";
import { Members } from "./Members";
import { OpenAs } from "./OpenAs";
import { Room } from "./Room";
import { follow, form } from "./state";
import "./style.css";

function Chat() {
  return (
    <>
      <Channels />
      <Room />
      <Members />
      {form.value && <Dialog {...form.value} />}
    </>
  );
}

follow();
// Every address within the app starts with #/.
const draw = () =>
  render(location.hash.startsWith("#/") ? <OpenAs hash={location.hash} /> : <Chat />, document.getElementById("chat")!);
addEventListener("hashchange", draw);
draw();
