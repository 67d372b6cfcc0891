export const STYLE = `
* { box-sizing: border-box } [hidden] { display: none !important }
body { --bg: #f6f6f4; --card: #fff; --ink: #26282b; --line: #dededa; --accent: #24786b; --tint: #24786b22;
  margin: 0; font: 14px/1.5 system-ui, sans-serif; background: var(--bg); color: var(--ink) }
body.dark { --bg: #1b1d1f; --card: #26292c; --ink: #e2e2de; --line: #3b3f43; --accent: #45a897 }
a { color: inherit; text-decoration: none } h1 { font-size: 20px; margin: 0 } small, .muted { opacity: .65 }
button, input, select, textarea { font: inherit; color: inherit } button, [data-do] { cursor: pointer }
input, select, textarea, .btn, .tag-input { background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: 6px 12px }
.primary { background: var(--accent); color: #fff } .danger { background: #c23b33; color: #fff }
.icon { background: none; border: 0; border-radius: 6px; padding: 4px 8px; font-size: 16px } .icon:disabled { opacity: .3 }
.icon:hover, .item:hover, .active, .selected { background: var(--tint) } .grow { flex: 1 }
#app { display: flex; min-height: 100vh } .content { flex: 1; min-width: 0 } #view { padding: 20px 28px }
#sidebar { width: 236px; padding: 12px; border-right: 1px solid var(--line); height: 100vh; overflow: auto; position: sticky; top: 0 }
.brand { display: block; font-size: 18px; font-weight: 700; margin-bottom: 8px } progress { width: 100% }
.item, .bar, #topbar, .section, .setting { display: flex; align-items: center; gap: 8px }
.item { padding: 4px 8px; border-radius: 6px } .bar { margin-bottom: 14px }
.section { margin: 10px 8px 0; font-size: 11px; text-transform: uppercase; opacity: .7 }
#topbar { padding: 10px 28px; border-bottom: 1px solid var(--line) } #search { width: 360px }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(225px, 1fr)); gap: 12px; margin: 8px 0 }
.card, .sheet, .modal, .menu { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 12px }
.card .bar { margin: 0 } .card h3 { margin: 0; font-size: 15px } .card p { margin: 4px 0 } .compact .card p { display: none }
.card .icon { opacity: .35 } .card:hover .icon { opacity: 1 } .sheet { max-width: 820px; padding: 20px }
.chip { display: inline-block; background: var(--tint); border-radius: 10px; padding: 0 8px; margin-right: 4px; font-size: 12px }
.banner { background: #e9b94933; padding: 8px 12px; border-radius: 6px } .empty { text-align: center; padding: 60px; opacity: .6 }
#title { font-size: 20px; width: 100%; margin-bottom: 10px } textarea { width: 100%; height: 280px; font-family: monospace }
.tag-input { display: flex; align-items: center } .tag-input input { border: 0; outline: 0; flex: 1 }
.file { display: grid; grid-template-columns: 1fr 120px 160px; padding: 10px; border-bottom: 1px solid var(--line); user-select: none }
.backdrop { position: fixed; inset: 0; display: grid; place-items: center } .dim { background: #0007 }
.modal { width: 400px; padding: 20px } .modal h2 { margin: 0; font-size: 17px } .modal input, .modal select { width: 100% }
.modal .bar { justify-content: end; margin: 16px 0 0 } .picker { max-height: 280px; overflow: auto; padding: 0 }
.menu { position: fixed; width: 190px; margin: 0; padding: 4px; box-shadow: 0 4px 16px #0003 }
.setting { padding: 10px 0; border-top: 1px solid var(--line) }
.switch { position: relative; width: 38px; height: 22px; border: 0; border-radius: 11px; background: #aaa }
.switch::after { content: ''; position: absolute; top: 3px; left: 3px; width: 16px; height: 16px; border-radius: 50%; background: #fff }
.switch[aria-checked=true] { background: var(--accent) } .switch[aria-checked=true]::after { left: 19px }
#toasts { position: fixed; right: 20px; bottom: 20px } .toast { background: #222; color: #fff; padding: 10px 16px; border-radius: 6px; margin-top: 8px }`;
