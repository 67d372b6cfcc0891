const BROWSER_OPTIONS = `  --headless        Show no window. Without a display this is implied.
  --profile DIR     The browser profile, kept between runs.
  --settings FILE   Import a Deckhand backup first: models, routines, memories.
  --attach          Use your own signed-in browser. See "deckhand pair --help".`;

export const HELP = {
  main: `Deckhand drives a browser from plain words, saved routines or a coding agent.

Usage:
  deckhand run "PROMPT"          Do one thing, and print the result
  deckhand run --routine NAME    Run a saved routine
  deckhand mcp                   Serve the browser tools to an MCP client, on stdio
  deckhand pair                  Print the code that pairs your own browser
  deckhand COMMAND --help        Show a command's options
  deckhand --version

Options of run and mcp:
${BROWSER_OPTIONS}

Environment:
  CHROME_PATH             The browser to launch
  DECKHAND_HOME           Holds the profiles and the pairing code (default ~/.deckhand)
  DECKHAND_BROWSER_ARGS   More browser switches, as a JSON list`,

  run: `Do one thing in a browser, print the result, and close the browser.

Usage:
  deckhand run [options] "PROMPT"
  deckhand run [options] --routine NAME [KEY=VALUE ...]

Options:
${BROWSER_OPTIONS}
  --routine NAME    Run a saved routine, with its parameters as KEY=VALUE.
  --json            Print one JSON object: ok, state, outcome, evidence, doubt, text,
                    steps, replies, tabs, error.
  --csv             Print only the extracted rows, as CSV.
  --yes             Approve consequential acts, such as paying, sending or deleting.
                    Without it they are asked on the terminal, or else not done.

The default profile is ~/.deckhand/profile, which "npm start" uses too.

Examples:
  deckhand run --headless "open example.com, then list tabs"
  deckhand run --routine "weekly report" week=12 --json
  deckhand run --csv "/results prices" > prices.csv

Exit codes:
  0 done   1 failed   2 bad usage   3 denied, or needs an answer   4 no browser   130 interrupted`,

  mcp: `Serve the browser tools to an MCP client, on stdio, and receive annotations for it.

Usage:
  deckhand mcp [options]

Options:
${BROWSER_OPTIONS}
  --idle-minutes N  Let the browser go after this long without a call (default 30).

The default profile is ~/.deckhand/agent-profile. Servers on one profile share a browser.
Annotations arrive on 127.0.0.1:39517 (OPENCODE_ANNOTATION_HOST, OPENCODE_ANNOTATION_PORT).`,

  pair: `Print the code that lets "--attach" use your own browser.

Usage:
  deckhand pair [--reset]

Paste it into Deckhand's Settings, under Coding agents, and turn on "Lend this browser".

Options:
  --reset   Make a new code. A browser that holds the old one can no longer be reached.`,
};
