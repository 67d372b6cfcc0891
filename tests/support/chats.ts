const HOUR = 3_600_000;

/** A chat as a backup holds it. Each turn is its prompt, or `{ prompt, reply, …more of a run }`. */
export function chatOf(id, title, turns = [title], updatedAt = Date.now() - HOUR) {
  const createdAt = updatedAt - turns.length;
  return {
    id,
    title,
    createdAt,
    updatedAt,
    turns: turns.map((turn, index) => {
      const { reply = 'Noted.', ...run } = typeof turn === 'string' ? { prompt: turn } : turn;
      return { id: `${id}-${index}`, createdAt: createdAt + index, replies: [{ id: 'reply', text: reply }], ...run };
    }),
  };
}

/** `Chat 0` is the newest, and each is an hour older than the one before. */
export const manyChats = (count) =>
  Array.from({ length: count }, (_, at) => chatOf(`chat-${at}`, `Chat ${at}`, undefined, Date.now() - (at + 1) * HOUR));

export const backupOf = (contents) => JSON.stringify({ format: 'deckhand', version: 1, ...contents });
