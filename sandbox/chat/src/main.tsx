import { render } from "preact";
import { Channels } from "./Channels";
import { Dialog } from "./Dialog";
import { Members } from "./Members";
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
render(<Chat />, document.getElementById("chat")!);
