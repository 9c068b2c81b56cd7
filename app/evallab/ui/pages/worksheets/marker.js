// Requests to marker.py, which mounts this module unseen.

/** @type {Host["ask"] | undefined} */
let ask;
/** @type {{id: number, text: string, onReply: (reply: Sheet.Reply) => void} | undefined} */
let open;
let made = 0;

/** More than marking reads, so that the server says that a longer answer is too long. */
const LONGEST_SENT = 1000;

/** @param {Sheet.Answer} answer */
export const shortened = (answer) =>
  typeof answer === "string" ? answer.trim().slice(0, LONGEST_SENT) : answer;

const transmit = () => open && ask?.({ id: open.id, ...JSON.parse(open.text) });

/** Takes the place of any request still open. @param {object} request @param {(reply: Sheet.Reply) => void} onReply */
export function askMarker(request, onReply) {
  const text = JSON.stringify(request);
  if (open?.text === text) return;
  open = { id: ++made, text, onReply };
  transmit();
}

export function hangUp() {
  open = undefined;
  ask?.(null);
}

/** @type {Build<Sheet.Reply>} */
export default function build(_root, _data, host) {
  ask = host.ask;
  transmit();
  return {
    update(reply) {
      if (!open || reply.id !== open.id) return;
      const { onReply } = open;
      hangUp();
      onReply(reply);
    },
  };
}
