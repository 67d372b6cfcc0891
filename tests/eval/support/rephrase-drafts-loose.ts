/** Model-labelled drafts: a rewrite that keeps a draft's meaning matches all of its patterns. */
export const LOOSE_DRAFTS = [
  {
    draft: 'ugh can u get rid of all the reddit tabs pls',
    must: [
      /\b(close|remove|get rid of|shut|delete|dismiss)\b/i,
      /reddit/i,
      /\btabs\b|(every|each|any) .*\btab\b/i,
      /^(?![\s\S]*\b(except|other than|apart from)\b)/i,
    ],
  },
  {
    draft: 'pin teh calendar tab n then mute spotify',
    must: [/\bpin\b[\s\S]*calendar[\s\S]*\b(mute|silence|turn off)\b[\s\S]*spotify/i],
  },
  {
    draft: 'close evrything but dont touch the figma one',
    must: [
      /\b(close|shut|remove)\b[\s\S]*\b(all|every\w*|other|rest)\b/i,
      /(except|\bbut\b|other than|apart from|aside from|besides|excluding|\bkeep|\bleav|\bnot\b|n['’]t|without)[\s\S]*figma/i,
      /^(?![\s\S]*\b(but|and|then) close (the )?figma)/i,
    ],
  },
  {
    draft: 'oops didnt mean to close that tab bring it bak',
    must: [/re-?open|restore|recover|\bundo\b|bring\b.*\bback|\bopen\b.*\b(again|closed)/i, /\btab\b/i],
  },
  {
    draft: 'chuck the airbnb tabs in a grp called Lisbon or smth',
    must: [
      /\bgroup/i,
      /airbnb/i,
      /\b(called|named?|titled?|label(l?ed)?|as|like|under)\b.{0,25}Lisbon|Lisbon\W+(tab )?group/i,
    ],
  },
  {
    draft: 'yo flip over to wherever i had the bank statment open',
    must: [
      /\b(switch|go|flip|jump|move|return|navigate|change|take me|show|find|focus|activate|bring|open the)\b/i,
      /bank statement/i,
    ],
  },
  {
    draft: 'this tab, stick it in its own windw',
    must: [
      /\b(move|put|open|place|detach|pull|send|separate|stick|pop)\b/i,
      /\btab\b/i,
      /\b(own|new|separate|different|another|dedicated|standalone)\b.{0,15}window/i,
    ],
  },
  {
    draft: 'bookmark this 1st thn close it',
    must: [
      /(bookmark|favou?rite)[\s\S]*\b(close|closing|shut)\b|\bclose\b[\s\S]*\b(after|once)\b[\s\S]*bookmark|before (you )?clos[\s\S]*bookmark/i,
      /^(?![\s\S]*after clos)/i,
    ],
  },
  {
    draft: 'cant read a thing lol zoom to like 150',
    must: [/zoom|magnif|enlarge|scale/i, /\b150\b/, /^(?![\s\S]*zoom out)/i],
  },
  {
    draft: 'untick the newsleter thingy i dont want their spam',
    must: [
      /\b(un-?tick|un-?check|de-?select|unselect|clear|turn off|switch off|disable|opt out|unsubscribe)\b/i,
      /newsletter/i,
    ],
  },
  {
    draft: 'qty shud be 4 not 2 fix it',
    must: [
      /quantity|\bqty\b|amount|number/i,
      /\b(4|four)\b/i,
      /^(?![\s\S]*(\b(to|be|is) (2|two)\b(?! (to|but))|\b(not|from|instead of|rather than) (4|four)\b))/i,
    ],
  },
  {
    draft: 'pick portugal in the countyr dropdwn and hit continue',
    must: [/Portugal[\s\S]*\b(continue|proceed)\b/i, /country/i, /\b(pick|select|choose|set|change)\b/i],
  },
  {
    draft: 'put dana.reyes@example.com in the email box but DONT submit yet',
    must: [
      /dana\.reyes@example\.com/i,
      /e-?mail/i,
      /(\bnot\b|n['’]t|without|avoid|refrain|hold off|never)[\s\S]{0,30}(submit|send)|unsubmitted/i,
    ],
  },
  {
    draft: 'sort these by price cheapest 1st thx',
    must: [
      /\b(sort|order|arrange|list|rank|reorder|organi[sz]e|show)\b/i,
      /cheapest|lowest|least expensive|ascending|increasing|low\W+to\W+high/i,
      /^(?![\s\S]*(descending|(highest|most expensive)( price)? first|(high(est)?|most expensive)\W+to\W+(the )?(low|cheap|least)))/i,
    ],
  },
  {
    draft: 'cookie popup agian.. just say no to all of em',
    must: [
      /cookie/i,
      /\b(reject|decline|refuse|deny|say no|opt out|disallow|not accept)\b|n['’]t accept|["“']no\b/i,
      /\b(all|every|any)\b/i,
    ],
  },
  {
    draft: 'scrol all the way dwn n click load more',
    must: [/\b(bottom|down|end)\b[\s\S]*load more/i, /\b(click|press|select|tap|hit|choose)\b/i],
  },
  {
    draft: 'um search this site for waterproof boots sz 42',
    must: [/\b(search|find|look)\b/i, /waterproof/i, /\bboots\b/i, /size\W{0,3}(EU )?42\b/i],
  },
  {
    draft: 'give ticket 318 to marisol shes on it now',
    must: [
      /assign|\b(give|transfer|hand|allocate|owner|pass)/i,
      /\b318\b/,
      /Marisol/i,
      /^(?![\s\S]*(from Marisol|unassign))/i,
    ],
  },
  {
    draft: 'invoice 2047 got payed so mark it as that',
    must: [
      /invoice\D{0,12}2047\b/i,
      /\b(mark|set|update|change|record|flag)\b/i,
      /\bpaid\b/i,
      /^(?![\s\S]*(unpaid|not paid))/i,
    ],
  },
  {
    draft: 'new custmer pls, Henrik Dahl, hes in bergen',
    must: [/\b(add|create|register|set up|enter|make)\b/i, /customer|client/i, /Henrik Dahl/i, /Bergen/i],
  },
  {
    draft: 'comment "fixed in 2.4" on issue 77 n after that close it',
    must: [/fixed in 2\.4[\s\S]*\bclos(e|ing)\b/i, /comment|\bnote\b|reply/i, /\b77\b/, /^(?![\s\S]*after clos)/i],
  },
  {
    draft: 'bump the standing desk price frm 340 to 365',
    must: [/standing desk/i, /price|cost/i, /\b(to|at|be|with) \W?365\b/i, /^(?![\s\S]*\b(lower|reduce|decrease)\b)/i],
  },
  {
    draft: 'dont delete the Q3 roadmap page jus rename it to Old roadmap',
    must: [
      /Q3 roadmap/i,
      /(renam|retitl|\bname\b|\btitle\b)[\s\S]*Old roadmap/i,
      /^(?![\s\S]*\b(delet|remov))|(\bnot\b|n['’]t|without|instead of|rather than|never|avoid)[\s\S]{0,12}(delet|remov)/i,
    ],
  },
  {
    draft: 'gimme the open bugs that arnt assigned to any1',
    must: [
      /\b(open|unresolved)\b/i,
      /\b(bugs?|issues?|defects?)\b/i,
      /unassigned|(\bnot\b|n['’]t)[\s\S]{0,20}assigned|\b(no|without( an| any)?) (assignee|owner)|no.?one|nobody/i,
    ],
  },
  {
    draft: 'move the login crash card outta todo into in review',
    must: [
      /login.crash/i,
      /\b(move|drag|put|transfer|shift|change|set)\b/i,
      /\b(to|into) (the )?\W?in.review/i,
      /^(?![\s\S]*\b(to|into) (the )?\W?to.?do)/i,
    ],
  },
  {
    draft: 'wats the deal w returns here like how many days do i get',
    must: [/\breturn/i, /how (many days|long|much time)|number of days|return (window|period)|time limit|deadline/i],
  },
  {
    draft: 'tldr this in 3 bullets cba to read it',
    must: [
      /summar|tl;?dr|condense|sum (it |this )?up|overview|(key|main) (points|ideas)/i,
      /\b(3|three)\b/i,
      /bullet|points/i,
    ],
  },
  {
    draft: 'does this recipie hav nuts in it or nah',
    must: [/recipe/i, /\bnuts?\b/i, /\?|\b(whether|if)\b|\bcheck\b/i],
  },
  {
    draft: 'whos cheaper per mnth, basic or the teams plan??',
    must: [
      /\bbasic\b/i,
      /\bteams?\b/i,
      /cheaper|cheapest|less expensive|costs? less|lower|more affordable|lowest/i,
      /month/i,
    ],
  },
  {
    draft: 'hw many orders did okonkwo do since march, not countin cancelled ones',
    must: [
      /how many|\bcount\b|number of/i,
      /\borders\b/i,
      /Okonkwo/i,
      /\b(since|from) (the (start|beginning) of )?March/i,
      /(\bnot\b|n['’]t|exclud|except|without|ignor|omit|\bnon|other than|apart from|leav\w+ out)[\s\S]{0,35}cancell?(ed|ations)|uncancell?ed|cancell?ed[\s\S]{0,25}(excluded|not (be )?(counted|included))/i,
    ],
  },
  {
    draft: 'argh smth is blarin, shut the twitch tab up',
    must: [/\b(mute|silence|quiet\w*)\b|\b(off|stop|disable)\b.*\b(sound|audio)|(sound|audio).*\boff\b/i, /twitch/i],
  },
  {
    draft: 'unpin slack i dnt need it up there anymor',
    must: [/\bun-?pin|remove\b.*\bpin/i, /slack/i, /^(?![\s\S]*\bclose\b)/i],
  },
  {
    draft: 'gimme a 2nd copy of this tab rq',
    must: [/duplicate|\bcopy\b|\bclone\b/i, /\b(tab|page)\b/i, /^(?![\s\S]*\b(close|(two|2) copies)\b)/i],
  },
  {
    draft: 'nuke evry tab to the rite of this one',
    must: [/\b(close|remove|shut|delete|get rid of)\b/i, /\btabs?\b/i, /\bright\b/i, /^(?![\s\S]*\bleft\b)/i],
  },
  {
    draft: 'close the amazon tabs xcept the one w my cart',
    must: [
      /\b(close|remove|shut)\b/i,
      /amazon/i,
      /(except|\bbut\b|other than|apart from|aside from|besides|exclud|\bkeep|\bleav|\bnot\b|n['’]t|without)[\s\S]*\b(cart|basket)/i,
    ],
  },
  {
    draft: 'refesh the jira tab n then jump to gmail',
    must: [
      /(refresh|reload)[\s\S]*jira[\s\S]*gmail|gmail[\s\S]*\bafter (you )?(refresh|reload)[\s\S]*jira/i,
      /\b(switch|go|jump|move|navigate|open|change|show|focus|activate|take me|bring)\b[\s\S]*gmail/i,
    ],
  },
  {
    draft: 'got the same stuff open like 3x, ditch the dupes',
    must: [
      /\b(close|remove|delete|ditch|get rid of|eliminate|clear|discard)\b|de-?dup/i,
      /duplicat|repeated|redundant|identical|copies/i,
    ],
  },
  {
    draft: 'that Work tab grp, call it Clients insted',
    must: [
      /\bgroup/i,
      /\bWork\b/i,
      /\bWork\b[\s\S]*\bClients\b|Clients\W+(instead of|rather than)\W+Work/i,
      /renam|\b(name|call|title|retitle|label|relabel|change)/i,
    ],
  },
  {
    draft: 'umm smoosh all my windws into 1',
    must: [
      /\b(merge|combine|consolidate|move|join|gather|put|bring|collect)\b/i,
      /\bwindows\b|(every|each) (\w+ )?window|all (\w+ ){0,3}tabs/i,
      /\b(one|1|single|together|merge|combine|consolidate)\b/i,
    ],
  },
  {
    draft: 'new tab w openstreetmap.org pls n thx',
    must: [/\b(new|another|fresh) (browser )?tab/i, /openstreetmap\.org/i],
  },
  {
    draft: 'mute evrythin apart frm the meet call',
    must: [
      /\b(mute|silence)\b|turn off/i,
      /\b(all|every\w*|other)\b/i,
      /(except|\bbut\b|other than|apart from|aside from|besides|exclud|\bkeep|\bleav|\bnot\b|n['’]t)[\s\S]*\bmeet/i,
    ],
  },
  {
    draft: 'nah wrong page go bak 2 pages',
    must: [/\b(back|backwards?|return)\b/i, /\b(2|two|twice)\b/i, /^(?![\s\S]*(\bforward|to page (2|two)))/i],
  },
  {
    draft: 'tick the remeber me box n hit sign in',
    must: [
      /remember.me[\s\S]*(sign|log).?in|(sign|log).?in[\s\S]*\b(after|with)\b[\s\S]*remember.me/i,
      /\b(tick|check|select|enable|mark|click|turn on)/i,
      /^(?![\s\S]*\b(un-?tick|un-?check|de-?select|disable))/i,
    ],
  },
  {
    draft: 'postcode is wrng its LS6 2QT',
    must: [/post(al)?.?code|\bzip\b/i, /LS6 ?2QT/i, /^(?![\s\S]*(\b(from|not) \W?LS6|2QT\W? is (wrong|incorrect)))/i],
  },
  {
    draft: 'swap shippin to express, standrd is way 2 slow',
    must: [
      /shipping|delivery/i,
      /\b(to|select|choose|use|pick|with|for) (the )?\W?express/i,
      /^(?![\s\S]*(\bto (the )?\W?standard|from \W?express))/i,
    ],
  },
  {
    draft: 'bung 2 of the blu mugs in the basket dont checkout tho',
    must: [
      /\b(2|two)\b/i,
      /\bblue\b/i,
      /\bmugs?\b/i,
      /basket|cart/i,
      /(\bnot\b|n['’]t|without|avoid|refrain|hold off|never|before|skip)[\s\S]{0,35}(check(ing)?.?out|purchas|order|\bpay)/i,
    ],
  },
  {
    draft: 'only show me hotels undr 120 a nite w free wifi',
    must: [
      /hotel/i,
      /(under|below|less than|cheaper than|lower than|up to|at most|max\w*|no more than|<)\D{0,8}120\b|\b120\b.{0,25}or less/i,
      /night/i,
      /(free|complimentary) wi.?fi/i,
    ],
  },
  {
    draft: 'dl the pdf versn not the word one',
    must: [
      /download|\bsave\b/i,
      /\bpdf\b/i,
      /^(?![\s\S]*(\b(not|instead of|rather than) (the |a |as )?pdf|(?<!not |n['’]t )download (the )?word))/i,
    ],
  },
  {
    draft: 'k so type "back on monday" in the status feild n save',
    must: [/back on monday/i, /status/i, /\bsav(e|ing)\b/i, /^(?![\s\S]*(\bnot|n['’]t|without) sav)/i],
  },
  {
    draft: 'jus take me 2 the bit abt side efects',
    must: [/side.effects/i, /\b(go|take|scroll|jump|navigate|show|find|skip|move|bring|locate|open|direct)\b/i],
  },
  {
    draft: 'turn off all teh email notifs but leave security alerts on',
    must: [
      /\b(off|disable|deactivate|stop|mute|uncheck|unsubscribe)\b/i,
      /e-?mail/i,
      /notification/i,
      /(except|other than|apart from|aside from|besides|exclud|\bkeep|\bleav|\bnot\b|n['’]t)[\s\S]{0,30}security|security[\s\S]{0,30}\b(on|enabled|active)\b/i,
    ],
  },
  {
    draft: 'issue 142 aint fixed lol open it bak up',
    must: [/re-?open|\bopen\b.*\b(again|back)\b|\b(to|as) \W?open\b/i, /\b142\b/],
  },
  {
    draft: 'slap a urgent lable on 58 n assign it 2 priya',
    must: [/urgent/i, /\b(label|tag|mark)/i, /\b58\b/, /\b(assign|reassign|give|hand|allocate)[\s\S]*Priya|Priya.*assignee/i],
  },
  {
    draft: 'take tomas off ticket 905 hes on holz',
    must: [
      /un-?assign|\bremove\b|\btake\b.*\boff\b|\bdrop\b|de-?assign/i,
      /Tom[aá]s/i,
      /\b905\b/,
      /^(?![\s\S]*\b(delete|remove|close) (the )?ticket)/i,
    ],
  },
  {
    draft: 'stock for gel pens shd say 85, we recounted',
    must: [
      /stock|inventory|quantity/i,
      /gel pens?/i,
      /\b85\b/,
      /^(?![\s\S]*\b(by|from|add) 85\b)/i,
    ],
  },
  {
    draft: 'mke a wiki page calld Offsite ideas, leave it blank 4 now',
    must: [
      /\b(create|make|add|start|set up)\b/i,
      /\bpage\b/i,
      /Off-?site ideas/i,
      /blank|empty|\b(no|without|not|don['’]t)\b.{0,20}(content|text)/i,
    ],
  },
  {
    draft: 'push the due date on invoce 3310 to june 14 wud ya',
    must: [
      /\bdue\b|deadline/i,
      /invoice\D{0,12}3310\b/i,
      /June 14|14(th)? (of )?June/i,
      /^(?![\s\S]*from (the )?(June 14|14))/i,
    ],
  },
  {
    draft: 'export last mnths orders as csv minus the refunded 1s',
    must: [
      /export|download|\bsave\b/i,
      /(last|previous|past|prior) month/i,
      /\borders\b/i,
      /\bcsv\b/i,
      /(\bnot\b|n['’]t|exclud|except|without|minus|ignor|omit|skip|\bnon|other than|apart from|(leav|filter)\w* out)[\s\S]{0,40}refund|unrefunded|refunded[\s\S]{0,25}(excluded|removed|omitted|\bout\b)/i,
    ],
  },
  {
    draft: 'archive the mail frm oskar, DONT delete it',
    must: [
      /archiv/i,
      /Oskar/i,
      /^(?![\s\S]*\bdelet)|(\bnot\b|n['’]t|without|instead of|rather than|never|avoid)[\s\S]{0,12}delet/i,
      /^(?![\s\S]*(\bnot|n['’]t) archiv)/i,
    ],
  },
  {
    draft: 'wen does this place shut on sundays',
    must: [/\bwhen\b|\btime\b|\bhours?\b|how late/i, /\b(clos(e|es|ing)|shuts?)\b|until|how late/i, /Sunday/i],
  },
  {
    draft: 'do they even ship 2 norway or wat',
    must: [/\b(ship|deliver)/i, /\bNorway\b/i, /\?|\b(whether|if|check)\b/i, /^(?![\s\S]*from Norway)/i],
  },
  {
    draft: 'eli5 the 2nd paragrph i dont get it',
    must: [
      /explain|explanation|simplif|clarify|break down|\bmean/i,
      /(second|2nd) paragraph|paragraph (2|two)/i,
      /simpl|plain|eas(y|ier)|\b(5|five)\b|child|\bkid|basic|layman|beginner|eli5/i,
    ],
  },
  {
    draft: 'hw much is it all in, like incl tax n fees',
    must: [
      /how much|total|\bcost|\bprice/i,
      /\btax/i,
      /\bfees?\b/i,
      /^(?![\s\S]*\b(excluding|without|before|not including)\b)/i,
    ],
  },
  {
    draft: 'wich of my tabs had the lasagna recipie agian',
    must: [/\btabs?\b/i, /lasagn[ae]/i, /recipe/i, /\b(which|what|where|find|locate|identify|show|search)\b/i],
  },
  {
    draft: 'any1 in the reviews moanin abt battery life?',
    must: [
      /review/i,
      /battery/i,
      /complain|moan|critici|negative|problem|issue|unhappy|dissatisf|concern|\bpoor\b|\bbad\b|gripe/i,
    ],
  },
  {
    draft: 'mach ma alle youtube tabs zu ausser dem hier',
    must: [
      /schlie(ß|ss)|\bmach\w*\b.*\bzu\b|zumachen|\b(close|shut)\b/i,
      /youtube/i,
      /au(ß|ss)er|bis auf|ausgenommen|Ausnahme|\bnicht\b|\blass|anderen|except|\bbut\b|\bother\b|apart from|besides|exclud|\bkeep|\bleav/i,
      /dies|\bhier\b|aktuell|aktiv|\bthis\b|current|active/i,
    ],
  },
  {
    draft: 'stp resume moi cet articl en 2 phrases jai la flemme',
    must: [/r[ée]sum|synth[èée]|summar|sum up/i, /article/i, /\b(2|deux|two) (\w+ )?(phrases|sentences)/i],
  },
  {
    draft: 'oye busca vuelos a sevilla pal viernes xfa, solo ida',
    must: [
      /vuelos?|flights?/i,
      /\b(a|hacia|para|destino|to) Sevill[ae]/i,
      /viernes|Friday/i,
      /\bida\b|one.way|sencillo/i,
      /^(?![\s\S]*(ida y vuelta|round.trip))/i,
    ],
  },
  {
    draft: 'scusa ma qnt costa la spedizione x la svizzera',
    must: [/quanto|cost[aoi]?\b|prezzo|spese|how much|price|\bfee/i, /spedi|consegna|ship|deliver/i, /Svizzera|Switzerland/i],
  },
  {
    draft: 'fixa essa aba ai e dps fecha a do netflix pfv',
    must: [
      /\b(fix[ae]r?|afix[ae]r?|pin)\b[\s\S]*\b(fech[ae]r?|close|shut)\b[\s\S]*netflix/i,
      /\b(aba|guia|separador|tab)\b/i,
    ],
  },
];
