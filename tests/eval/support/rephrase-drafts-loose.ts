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
];
