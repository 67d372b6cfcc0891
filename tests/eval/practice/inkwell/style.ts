export const STYLE = `*{box-sizing:border-box}body{margin:0;font:13px/1.45 sans-serif;color:#3c434a;background:#f0f0f1}
a,.button-link{color:#2271b1;text-decoration:none}ul{list-style:none;margin:0;padding:0}.hidden{display:none!important}
.screen-reader-text{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
#adminbar{display:flex;gap:18px;padding:0 12px;height:32px;line-height:32px;background:#1d2327}#adminbar a,#adminmenu a{color:#f0f0f1}
#adminbar li,#adminmenu li{position:relative}#adminbar .account{margin-left:auto}#adminbar .account .submenu{right:0}
.submenu{position:absolute;top:-1000em;z-index:9;width:160px;background:#2c3338}.submenu a{display:block;padding:4px 12px}
#adminbar li:is(:hover,:focus-within) .submenu{top:32px}#adminmenu li:is(:hover,:focus-within) .submenu{top:0;left:160px}
#adminmenu li.current .submenu{position:static}#adminmenu{width:160px;flex:none;min-height:100vh;background:#1d2327}
a.menu-top{display:block;padding:9px 10px;font-size:14px}li.current>a.menu-top{background:#2271b1}.bi{margin-right:6px}
.bubble{padding:0 6px;border-radius:9px;background:#d63638;color:#fff;font-size:11px}#wrap,.columns{display:flex;gap:20px}
.wrap{flex:1;min-width:0;padding:10px 20px 60px 0}h1{display:inline-block;margin:8px 8px 8px 0;font-size:23px;font-weight:400}
.button{display:inline-block;padding:5px 10px;border:1px solid #2271b1;border-radius:3px;background:#f6f7f7;color:#2271b1;font:inherit;cursor:pointer}
.button-primary{background:#2271b1;color:#fff}.button-link{padding:0;border:0;background:none;font:inherit;cursor:pointer}
input,select,textarea{padding:5px;border:1px solid #8c8f94;border-radius:4px;font:inherit}textarea,#title{width:100%}#title{font-size:22px}
.regular-text{width:25em;max-width:100%}.notice{margin:8px 0;padding:10px 12px;border-left:4px solid #00a32a;background:#fff}
.notice-error{border-color:#d63638}.notice-dismiss,.search-box,.tablenav-pages,.right{float:right}.search-box{margin:0}
.subsubsub{float:left;margin:6px 0}.subsubsub li{display:inline}.subsubsub li+li:before{content:' | '}.subsubsub .current{color:#000;font-weight:600}
.tablenav{clear:both;padding:8px 0;min-height:44px}.list-table{width:100%;border:1px solid #c3c4c7;border-collapse:collapse;background:#fff}
.list-table td,.list-table th{padding:8px 10px;text-align:left;vertical-align:top;font-weight:400}.list-table tbody tr:nth-child(odd){background:#f6f7f7}
.list-table tbody tr.unapproved{background:#fcf9e8}.check-column{width:30px}.row-actions{position:relative;left:-9999em;color:#a7aaad}
tr:hover .row-actions,.row-actions:focus-within{position:static}.submitdelete,.row-actions :is(.trash,.spam,.delete) a{color:#b32d2e}
.postbox{margin-bottom:16px;border:1px solid #c3c4c7;background:#fff}.postbox h2{margin:0;padding:8px 12px;border-bottom:1px solid #c3c4c7;font-size:14px}
.inside{padding:12px}.postbox.closed .inside{display:none}.side{width:280px;flex:none}.main{flex:1}.misc-pub-section{margin:10px 0}
.form-table th{width:200px;padding:14px 10px 14px 0;text-align:left;vertical-align:top}.description{margin:3px 0;color:#646970}
.form-field label{display:block}.form-field{margin:12px 0}.inline-edit-row label{margin-right:14px}iframe{width:100%;height:260px;border:1px solid #ddd;background:#fff}`;
