/** Model-labelled drafts, written apart from the code: a rewrite that keeps a draft's meaning matches all of its patterns. */
export const SET_ASIDE = [
  {
    draft: 'pin teh calender tab',
    must: [/\bpin\b/i, /calend[ae]r/i, /^(?![\s\S]*(\bun-?pin|\bclose\b))/i],
  },
  {
    draft: 'oops closed the recipe tab by acident bring it bak',
    must: [/\b(re-?open|restore|recover|undo|open|back|retrieve)\b/i, /recipe/i, /^(?![\s\S]*(^(please )?close\b))/i],
  },
  {
    draft: 'Move this tab to a new window please',
    must: [
      /\b(move|put|detach|pop|pull|send|transfer|open)\b/i,
      /\b(tab|page)\b/i,
      /\b(new|separate|own|another)\b.*\bwindow/i,
      /^(?![\s\S]*(\b(close|delete)\b))/i,
    ],
  },
  {
    draft: 'clsoe all the wikipedia tabs but leave the one abt volcanos',
    must: [
      /\b(clos(e|ing)|shut|remove|delete|get rid of|dismiss|exit|kill|discard|clear)\b/i,
      /wikipedia/i,
      /(\b(except\w*|but|besides|apart from|aside from|other than|exclud\w+|keep\w*|leav\w+|spar\w+|not)\b|n['’]t\b).*volcano|volcano.*\b(open|stay|remain)/i,
    ],
  },
  {
    draft: 'reload grafana n close the zoom tab',
    must: [
      /(reload|refresh)((?!zoom|\bclose\b).)*(grafana)/i,
      /(\b(clos(e|ing)|shut|remove|delete|get rid of|dismiss|exit|kill|discard|clear)\b)((?!grafana|reload|refresh).)*(zoom)/i,
    ],
  },
  {
    draft: 'can u like group the airbnb tabs, call it Lisbon',
    must: [/\bgroup/i, /airbnb/i, /lisbon/i, /^(?![\s\S]*(\b(close|delete)\b))/i],
  },
  {
    draft: 'swich to my gmial tab rly quick',
    must: [
      /\b(switch|go|jump|show|open|focus|activate|take|bring|navigate|change|select)\b/i,
      /gmail/i,
      /^(?![\s\S]*(\b(close|delete)\b))/i,
    ],
  },
  {
    draft: 'ugh i hav the same pages opne like evrywhere get rid of teh dupes',
    must: [
      /\b(clos(e|ing)|shut|remove|delete|get rid of|dismiss|exit|kill|discard|clear)\b|de-?dup|eliminate/i,
      /duplicat|\bdupes?\b|de-?dup|repeated|redundant|identical|copies/i,
    ],
  },
  {
    draft: 'unmute spotfy pls cant hear anythign',
    must: [
      /\bun-?mute|\b(on|restore|enable)\b.*\b(sound|audio)|(sound|audio).*\bon\b/i,
      /spotify/i,
      /^(?![\s\S]*((?<![\w-])mute\b))/i,
    ],
  },
  {
    draft: 'sort my tabs by titel a-z',
    must: [
      /\b(sort|order|reorder|arrange|rearrange|organi[sz]e|alphabeti[sz]e)\b/i,
      /\btabs\b/i,
      /\b(titles?|names?)\b|alphabet/i,
      /^(?![\s\S]*(\bz ?(-|–|to) ?a\b|reverse|descending))/i,
    ],
  },
  {
    draft: 'merge all my windwos into one thx',
    must: [
      /\b(merge|combine|consolidate|join|gather|move|put|bring)\b/i,
      /\bwindows\b/i,
      /^(?![\s\S]*(\b(close|delete)\b))/i,
    ],
  },
  {
    draft: 'bookmrk the arxiv tab, dont close it tho',
    must: [
      /bookmark|favou?rite/i,
      /arxiv/i,
      /(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain).*\bclos|\b(keep|leav)\w*.*\bopen\b|\b(stay|remain)s? open/i,
    ],
  },
  {
    draft: 'close the last 4 tabs in this windw',
    must: [
      /\b(clos(e|ing)|shut|remove|delete|get rid of|dismiss|exit|kill|discard|clear)\b/i,
      /\b(4|four)\b/i,
      /\b(last|final|right-?most)\b/i,
      /\btabs\b/i,
      /\bwindow/i,
    ],
  },
  {
    draft: 'opn a incognito windo',
    must: [
      /\b(open|launch|start|create|new)\b/i,
      /incognito|private/i,
      /\bwindow/i,
      /^(?![\s\S]*(\b(close|delete)\b))/i,
    ],
  },
  {
    draft: 'shove the figma tab alll the way to the lefft',
    must: [
      /\b(move|put|shift|drag|place|make|push|send|slide|position|shove)\b/i,
      /figma/i,
      /\bleft|\b(first|start|beginning|front)\b/i,
      /^(?![\s\S]*(\b(right|close)\b))/i,
    ],
  },
  {
    draft: 'txt is tiny on this tab zoom to 150 pls',
    must: [/zoom|enlarge|magnif|scale|increase/i, /\b150\b/i, /^(?![\s\S]*(zoom out))/i],
  },
  {
    draft: 'jsut minimze ths wndow fr a sec',
    must: [/minimi[sz]e/i, /\bwindow\b/i, /^(?![\s\S]*(\bclose\b|maximi))/i],
  },
  {
    draft: 'mach ma alle ebay tabs zu ausser dem mit dem fahrad',
    must: [
      /\b(clos(e|ing)|shut|remove|delete|get rid of|dismiss|exit|kill|discard|clear)\b|schlie(ß|ss)|\bmach.*\bzu\b|zumachen/i,
      /ebay/i,
      /(\b(except\w*|but|besides|apart from|aside from|other than|exclud\w+|keep\w*|leav\w+|spar\w+|not)\b|n['’]t\b|au(ß|ss)er|bis auf|ausnahme|ausgenommen|\bnicht\b|\blass|behalt).*(fahrr?ad|\brad\b|bike|bicycle)/i,
    ],
  },
  {
    draft: 'hit the aply coupon buton',
    must: [/\b(click|press|hit|tap|select|push|use|activate)\b|^(please )?apply/i, /\bapply\b.*coupon/i],
  },
  {
    draft: 'untick newsleter and tick the terms box',
    must: [
      /(\b(un-?check|un-?tick|de-?select|un-?select|un-?mark|disable|deactivate|clear|remove|off|opt out|unsubscribe)\b)((?!terms|(?<![\w-])(tick|select)\b).)*(newsletter)/i,
      /((?<![\w-])(tick|check|select|accept|agree|enable|mark)\b)((?!newsletter|\bun-?(tick|check)).)*(terms)/i,
    ],
  },
  {
    draft: 'in the country dropdwn pick new zeland',
    must: [/\b(select|pick|choose|set|change)\b/i, /country/i, /new zealand/i],
  },
  {
    draft: 'put 60614 in the zip feild but dnt submit yet',
    must: [
      /\b60614\b/i,
      /\bzip|postal|postcode/i,
      /(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain|hold off|wait).*\b(submit|send)|unsubmitted/i,
    ],
  },
  {
    draft: 'scrol dwn to the reviews bit',
    must: [/\b(scroll|go|jump|move|navigate|take|show)\b/i, /\breview/i, /^(?![\s\S]*(\bup\b))/i],
  },
  {
    draft: 'Turn off the autoplay toggle on this page.',
    must: [/\b(off|disable|deactivate)\b/i, /auto-? ?play/i, /^(?![\s\S]*(\b(turn|switch) on\b|\benable\b))/i],
  },
  {
    draft: 'typ wool socks in th serch bx n hit entr',
    must: [
      /wool socks/i,
      /\bsearch/i,
      /\b(press|hit|tap|push)\w*\b.*\b(enter|return)\b|\bsubmit|\bsearch\b(?! (box|bar|field)).*\bfor\b|\b(run|start)\b.*search/i,
    ],
  },
  {
    draft: 'umm expand the shiping details thingy',
    must: [
      /\b(expand|open|show|unfold|reveal|display)\b/i,
      /shipping/i,
      /detail|info/i,
      /^(?![\s\S]*(\b(collapse|hide|close)\b))/i,
    ],
  },
  {
    draft: 'new custmer Ingrid Halvorsen, email ingrid@fjordline.example',
    must: [
      /\b(create|add|make|new|open|file|log|raise|submit|register|set up|start|enter)\b/i,
      /customer|client/i,
      /Ingrid Halvorsen/i,
      /ingrid@fjordline\.example/i,
    ],
  },
  {
    draft: 'reasign tikcet 5127 from Omar to Bea',
    must: [
      /assign|transfer|\b(move|give|hand|change)\b/i,
      /ticket/i,
      /\b5127\b/i,
      /\bto Bea\b/i,
      /^(?![\s\S]*(\bto Omar\b|\bfrom Bea\b))/i,
    ],
  },
  {
    draft: 'pull up ordr 88412 for me wld u',
    must: [
      /\b(open|show|pull|bring|display|find|look|view|retrieve|get|go|fetch)\b/i,
      /\border\b/i,
      /\b88412\b/i,
      /^(?![\s\S]*(cancel|delete))/i,
    ],
  },
  {
    draft: 'refund 18.50 on order 3309 not the whole thing',
    must: [
      /refund|reimburse/i,
      /\b18[.,]50?\b/i,
      /\b3309\b/i,
      /^(?![\s\S]*\b(whole|full|entire)\b)|\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain|rather than|instead of/i,
    ],
  },
  {
    draft: 'renmae the Onboarding page to First Week',
    must: [/rename|retitle|\b(change|set|update)\b/i, /onboarding.*\b(to|as)\b.*first week/i],
  },
  {
    draft: 'mark the printer jam tickt as resovled',
    must: [
      /\bresolve|\bsolved\b/i,
      /printer.*jam|jam.*printer/i,
      /ticket/i,
      /^(?![\s\S]*(unresolved|re-?open|delete))/i,
    ],
  },
  {
    draft: 'archve the old roadmap page, do NOT delete it',
    must: [
      /\barchiv/i,
      /roadmap/i,
      /(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain|rather than|instead of).*\b(delet|remov)/i,
    ],
  },
  {
    draft: 'show me al unpaid invoces frm march',
    must: [
      /\b(show|list|display|find|get|view|pull|retrieve|filter|give)\b/i,
      /unpaid|outstanding|(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain).*\bpaid/i,
      /invoices/i,
      /march/i,
    ],
  },
  {
    draft: 'bump the login bug tix to high prio asap',
    must: [/\bhigh\b/i, /priorit/i, /log-? ?in/i, /^(?![\s\S]*(\blow\b))/i],
  },
  {
    draft: 'cancle order 7741 and ship 7714',
    must: [
      /(cancel)((?!7714|ship).)*(\b7741\b)/i,
      /(ship|dispatch|send|fulfil)((?!7741|cancel).)*(\b7714\b)|7714 as shipped/i,
    ],
  },
  {
    draft: 'add a note on the Brightwell acct sayin they want a calback',
    must: [
      /\b(note|comment)\b/i,
      /Brightwell/i,
      /call-? ?back|\bcall\w*\b.*\bback\b|return call/i,
      /^(?![\s\S]*(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain))/i,
    ],
  },
  {
    draft: 'Export the customer list as a CSV',
    must: [/\b(export|download|save)\b/i, /customer/i, /\bcsv\b/i],
  },
  {
    draft: 'delte all my draft pages excpet Hiring Plan',
    must: [
      /\b(delete|remove|trash|discard|erase|get rid of)\b/i,
      /draft/i,
      /(\b(except\w*|but|besides|apart from|aside from|other than|exclud\w+|keep\w*|leav\w+|spar\w+|not)\b|n['’]t\b).*hiring plan/i,
    ],
  },
  {
    draft: 'mk a tikcet fr teh brokn chekout pg pls thx',
    must: [
      /\b(create|add|make|new|open|file|log|raise|submit|register|set up|start|enter)\b/i,
      /ticket/i,
      /check-? ?out/i,
      /broken|not working|n['’]t work|fail|malfunction/i,
    ],
  },
  {
    draft: 'so yeah Tariq moved, chnage his city to Leeds in the crm',
    must: [/\b(change|update|set|edit|modify)\b/i, /Tariq/i, /\b(city|location|address)\b/i, /\b(to|as)\W+Leeds/i],
  },
  {
    draft: 'tag the kestrel labs custmer as vip',
    must: [/\b(tag|label|mark|flag)\b/i, /kestrel labs/i, /\bvip\b/i, /^(?![\s\S]*(\b(remove|untag|delete)\b))/i],
  },
  {
    draft: 'porfa cambia la cantidad del pedido 2265 a 12 unidads q me equivoque',
    must: [
      /cambi|modific|actuali|ajust|corrig|correg|establec|\b(pon|change|update|set|correct|adjust)\b/i,
      /(pedido|orden|order)\D*2265\b/i,
      /\b(a|en|por|to) (12|doce|twelve)\b/i,
    ],
  },
  {
    draft: 'wez zamknij zgloszenie 904 ale nie wysylaj maila do klijenta',
    must: [
      /zamkn|\bclose\b/i,
      /\b904\b/i,
      /(\bnie\b|\bbez\b|\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain).*(mail|wiadomo|powiad|notif|messag)/i,
      /klient|customer|client/i,
    ],
  },
  {
    draft: 'how mny tabs do i even hav open rn',
    must: [/how many|number of|\bcount\b/i, /\btabs\b/i, /^(?![\s\S]*(\bclose\b))/i],
  },
  {
    draft: 'wich tab is playin music',
    must: [/\b(which|what|find|identify)\b/i, /\btab/i, /music|audio|sound/i, /^(?![\s\S]*(\b(mute|close)\b))/i],
  },
  {
    draft: 'whos workin on ticket 6038 atm',
    must: [/\bwho|assignee|\bwhich (person|agent)/i, /ticket/i, /\b6038\b/i],
  },
  {
    draft: 'wat does this pg say abt the return polcy',
    must: [/\b(what|tell|summari[sz]e|explain|describe)/i, /\breturn/i, /polic(y|ies)/i],
  },
  {
    draft: 'which orders ovr 250 havnt shipped yet',
    must: [
      /\b(which|what|list|show|find|any)\b/i,
      /\borders\b/i,
      /(over|above|more than|greater than|higher than|exceed\w*|>)\W*250\b/i,
      /(\bnot\b|n['’]t\b|\bnever\b|\bwithout\b|\bno\b|\bavoid|\brefrain|yet to|awaiting|pending|waiting).*(ship|dispatch|sent)|unshipped/i,
    ],
  },
  {
    draft: 'When was the vacation policy page last edited',
    must: [/\bwhen\b|\b(date|time)\b/i, /vacation polic/i, /edit|updat|modif|chang|revis/i, /\blast\b|latest|recent/i],
  },
];
