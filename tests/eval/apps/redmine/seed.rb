# Builds the database of Fernhill Garden Supply, a small retailer. Tasks name records by id, so order matters.
ActiveRecord::Migration.verbose = false
ActiveRecord::Base.connection.migration_context.migrate
ActiveRecord::Base.connection.schema_cache.clear!
ActiveRecord::Base.descendants.each(&:reset_column_information)
ActiveJob::Base.queue_adapter = :inline
Setting.clear_cache
Redmine::DefaultData::Loader.load('en')

Setting.app_title = 'Fernhill Redmine'
Setting.welcome_text = 'Projects and tickets for Fernhill Garden Supply.'
Setting.login_required = '1'
Setting.default_language = 'en'
Setting.force_default_language_for_anonymous = '1'
Setting.gravatar_enabled = '0'
Setting.notified_events = []
Setting.enabled_scm = []
Setting.mail_from = 'redmine@fernhill.example'
%w[Testing Meeting Support].each { |name| TimeEntryActivity.create!(name: name) }

def rows(text)
  text.lines.map { |line| line.split('|').map { |cell| cell.strip.presence } }
end

def user(login)
  login && User.find_by!(login: login)
end

def project(identifier)
  Project.find_by!(identifier: identifier)
end

admin = user('admin')
admin.update!(firstname: 'Alex', lastname: 'Morgan', mail: 'alex.morgan@fernhill.example', language: 'en',
              password: ARGV.fetch(0), must_change_passwd: false)
# Otherwise every edit of an issue would also change its watchers.
admin.pref.auto_watch_on = []
admin.pref.save!
User.current = admin
User.anonymous

['Maria Keller', 'Mario Kellner', 'Tom Okafor', 'Priya Raman', 'Jonas Lind', 'Sofia Marchetti', 'Daniel Wu',
 'Daniela Wood', 'Hannah Boyle', 'Victor Osei', 'Greta Novak'].each do |name|
  first, last = name.split
  person = User.new(firstname: first, lastname: last, mail: "#{first}.#{last}@fernhill.example".downcase, language: 'en')
  person.login = "#{first[0]}#{last}".downcase
  person.random_password
  person.save!
  person.pref.auto_watch_on = []
  person.pref.save!
end
user('gnovak').lock!
Group.create!(name: 'Developers').users << %w[tokafor praman jlind dwu].map { |login| user(login) }
Group.create!(name: 'Customer Care').users << %w[dwood hboyle].map { |login| user(login) }

rows(<<~ROWS).each do |identifier, name, description, managers, developers, reporters|
  shop | Online Shop | The web shop: catalogue, basket and checkout. | admin mkeller | tokafor praman jlind smarchetti | dwood hboyle
  warehouse | Warehouse App | Picking, packing and stock counts on the handheld scanners. | admin mkellner | dwu jlind praman | vosei
  website | Company Website | The public site and the gardening blog. | admin smarchetti | tokafor | hboyle mkeller
  helpdesk | IT Helpdesk | Laptops, printers, accounts and the office network. | admin | dwu mkellner | dwood hboyle vosei
  fair | Autumn Trade Fair | Our stand at the autumn garden fair. | admin hboyle | smarchetti | dwood
  wholesale | Wholesale Shop | Ordering portal for garden centres and landscapers. | admin mkeller | praman | dwood
ROWS
  made = Project.create!(identifier: identifier, name: name, description: description,
                         enabled_module_names: %w[issue_tracking time_tracking news documents files wiki calendar gantt])
  { 'Manager' => managers, 'Developer' => developers, 'Reporter' => reporters }.each do |role, logins|
    logins.split.each { |login| Member.create!(project: made, principal: user(login), roles: [Role.find_by!(name: role)]) }
  end
end

rows(<<~ROWS).each { |key, name, due, about| project(key).versions.create!(name: name, effective_date: due, description: about) }
  shop | 2.3 | 2026-08-28 | Summer fixes
  shop | 2.4 | 2027-02-12 | Checkout overhaul
  shop | 2.5 | 2027-04-16 | Spring season features
  warehouse | 1.0 | 2026-07-17 | First rollout
  warehouse | 1.1 | 2027-03-05 | Stock counts and returns
  website | Spring Relaunch | 2027-03-19 | New look and blog
ROWS

{ 'shop' => %w[Checkout Catalogue Accounts Emails], 'warehouse' => %w[Picking Labels Stock],
  'helpdesk' => %w[Hardware Access Network] }.each do |key, names|
  names.each { |name| project(key).issue_categories.create!(name: name) }
end

issues = rows(<<~ROWS)
  shop | Bug | Basket empties after signing in | Closed | High | tokafor | Checkout | 2.3 | Items added as a guest are lost.
  shop | Bug | VAT rounded wrongly on invoices | Closed | Urgent | praman | Checkout | 2.3 | Totals are out by a penny.
  shop | Feature | Show delivery estimate on product pages | Closed | Normal | jlind | Catalogue | 2.3 | Use the carrier's cut-off times.
  shop | Bug | Discount code rejected when typed in lower case | New | Normal | | Checkout | 2.4 | BLOOM10 works but bloom10 does not.
  shop | Bug | Discount applied twice on bundles | In Progress | High | praman | Checkout | 2.4 | The bundle price is reduced again in the basket.
  shop | Feature | Gift cards | New | Normal | mkeller | Checkout | 2.5 | Sell and redeem them in fixed amounts.
  shop | Feature | Gift wrapping option at checkout | New | Low | | Checkout | 2.5 | A tick box and a short message.
  shop | Bug | Order confirmation email has no logo | Resolved | Low | smarchetti | Emails | 2.4 | The image path is relative.
  shop | Bug | Password reset link expires too early | In Progress | High | tokafor | Accounts | 2.4 | It lasts five minutes instead of an hour.
  shop | Feature | Filter plants by sun and soil | In Progress | Normal | jlind | Catalogue | 2.4 | Two new filters on category pages.
  shop | Bug | Product photos blurry on tablets | New | Normal | smarchetti | Catalogue | | The phone size is served.
  shop | Feature | Wishlist sharing | New | Low | | Accounts | 2.4 | A public link to a wishlist.
  shop | Bug | PayPal payment times out | Feedback | Urgent | praman | Checkout | 2.4 | About one payment in fifty hangs.
  shop | Feature | Back-in-stock alerts | New | Normal | tokafor | Emails | 2.5 | Customers leave their address on sold-out items.
  shop | Bug | Postcode lookup fails for new estates | New | Normal | jlind | Checkout | | The address file is two years old.
  shop | Support | Export last quarter's orders for the accountant | New | Normal | admin | | | One CSV with tax columns.
  shop | Bug | Sorting by price ignores sale prices | Resolved | Normal | jlind | Catalogue | 2.4 | The full price is used.
  shop | Feature | Click and collect | New | High | mkeller | Checkout | 2.5 | Collect from the yard within two hours.
  shop | Bug | Newsletter box ticked by default | New | High | | Accounts | | It must be opt-in.
  shop | Support | Laptop in the packing office will not charge | New | Normal | | | | Tried two chargers.
  warehouse | Feature | Scan to pick | Closed | High | dwu | Picking | 1.0 | Confirm each line by its barcode.
  warehouse | Bug | App crashes on empty pick list | Closed | Urgent | dwu | Picking | 1.0 | Happens first thing in the morning.
  warehouse | Bug | Shipping labels print sideways | In Progress | High | dwu | Labels | 1.1 | Only at bench two.
  warehouse | Bug | Return labels missing the order number | New | Normal | jlind | Labels | 1.1 | Returns cannot be matched to orders.
  warehouse | Feature | Offline mode for the polytunnels | New | High | praman | Picking | 1.1 | There is no signal past the yard.
  warehouse | Bug | Stock count goes negative after a return | New | Normal | | Stock | 1.1 | The quantity is subtracted, not added.
  warehouse | Feature | Low stock report | In Progress | Normal | mkellner | Stock | 1.1 | Weekly, by supplier.
  warehouse | Bug | Scanner beeps twice on each barcode | New | Low | | Picking | | Started with the last firmware.
  warehouse | Feature | Pallet tracking | New | Low | | Stock | | Number each pallet on arrival.
  warehouse | Support | Train weekend staff on the scanners | New | Normal | vosei | | | Four people start next month.
  warehouse | Bug | Pick route skips aisle F | Resolved | High | jlind | Picking | 1.1 | The aisle is missing from the map.
  warehouse | Feature | Dark theme for night shift | New | Low | | | | The screen glares in the yard.
  website | Bug | Contact form accepts empty messages | New | Normal | tokafor | | Spring Relaunch | Blank enquiries arrive daily.
  website | Feature | Planting calendar page | In Progress | Normal | smarchetti | | Spring Relaunch | What to sow each month.
  website | Bug | Opening hours out of date | New | High | hboyle | | | Sunday is now ten to four.
  website | Feature | Careers page | New | Low | | | Spring Relaunch | List the seasonal jobs.
  website | Bug | Cookie banner covers the menu on phones | New | Normal | tokafor | | Spring Relaunch | The menu cannot be tapped.
  website | Support | Renew the domain name | New | High | admin | | | The card on file has expired.
  website | Bug | Broken links in old blog posts | Feedback | Low | smarchetti | | | They point at retired products.
  website | Feature | Staff photos on the About page | New | Low | hboyle | | Spring Relaunch | Needs everyone's consent.
  helpdesk | Support | Office printer jams on double-sided jobs | In Progress | Normal | dwu | Hardware | | The duplex tray sticks.
  helpdesk | Support | Reception printer out of toner | Resolved | Low | dwu | Hardware | | Black only.
  helpdesk | Support | VPN drops every hour | New | High | mkellner | Network | | Affects everyone working from home.
  helpdesk | Support | New laptop for Hannah | New | Normal | admin | Hardware | | The old one is six years old.
  helpdesk | Support | Guest wifi password for the cafe | Resolved | Low | mkellner | Network | | Change it and print new cards.
  helpdesk | Support | Shared mailbox for returns | New | Normal | | Access | | For the customer care team.
  helpdesk | Support | Meeting room screen flickers | New | Low | | Hardware | | Probably the cable.
  helpdesk | Support | test ticket please ignore | New | Normal | | | | Checking that the form works.
  helpdesk | Support | Nightly backup failed twice | In Progress | Urgent | admin | Network | | The target disk is nearly full.
  helpdesk | Support | Second monitor for accounts | New | Low | | Hardware | | Any spare one will do.
  fair | Support | Book the stand | Closed | High | hboyle | | | Corner pitch in hall two.
  fair | Support | Print banners and leaflets | Closed | Normal | smarchetti | | | Two banners and a thousand leaflets.
  wholesale | Feature | Tiered trade prices | In Progress | High | praman | | | Three tiers by yearly spend.
  wholesale | Feature | Reorder from a past order | New | Normal | | | | One button on the order history.
  wholesale | Bug | Credit limit not shown at checkout | New | Normal | mkeller | | | Buyers find out only when refused.
  wholesale | Feature | Upload an order as a spreadsheet | New | Low | | | | Product code and quantity columns.
ROWS
issues.each_with_index do |(key, tracker, subject, status, priority, assignee, category, version, description), index|
  owner = project(key)
  start = Date.new(2026, 6, 1) + (index * 2)
  issue = Issue.create!(
    project: owner, tracker: Tracker.find_by!(name: tracker), subject: subject, description: description,
    status: IssueStatus.find_by!(name: status), priority: IssuePriority.find_by!(name: priority),
    author: owner.users.order(:id).to_a.rotate(index).first, assigned_to: user(assignee), start_date: start,
    category: category && owner.issue_categories.find_by!(name: category),
    fixed_version: version && owner.versions.find_by!(name: version),
    done_ratio: { 'Closed' => 100, 'Resolved' => 100, 'In Progress' => 30 }.fetch(status, 0)
  )
  issue.update_columns(created_on: start.to_time + 10.hours, updated_on: start.to_time + 30.hours)
end
{ 5 => ['2027-01-22', 6], 10 => ['2027-02-05', 24], 25 => ['2027-02-26', 40], 34 => ['2027-03-12', 16],
  38 => ['2027-01-29', nil] }.each { |id, (due, hours)| Issue.find(id).update_columns(due_date: due, estimated_hours: hours) }
Version.find(1).update!(status: 'closed')
IssueRelation.create!(issue_from: Issue.find(6), issue_to: Issue.find(7), relation_type: 'relates')
{ 13 => %w[mkeller dwood], 23 => %w[vosei], 49 => %w[mkellner] }.each do |id, logins|
  logins.each { |login| Issue.find(id).add_watcher(user(login)) }
end

rows(<<~ROWS).each { |id, login, notes| Journal.create!(journalized: Issue.find(id), user: user(login), notes: notes) }
  5 | praman | Reproduced with the herb starter bundle.
  13 | dwood | Three more customers rang about this.
  13 | praman | Raised with the provider as case 88214.
  23 | dwu | The driver at bench two is a version behind.
  41 | dwu | A new roller is on order.
  43 | mkellner | It looks like the key renewal interval.
ROWS

rows(<<~ROWS).each do |id, login, date, hours, activity, comment|
  5 | praman | 2026-10-05 | 2.5 | Development | Traced the double discount
  10 | jlind | 2026-10-06 | 6 | Development | Filter queries
  10 | smarchetti | 2026-10-07 | 3 | Design | Filter icons
  10 | jlind | 2026-10-08 | 4.5 | Development | Sidebar layout
  13 | praman | 2026-10-09 | 2 | Testing | Sandbox payments
  23 | dwu | 2026-10-12 | 1.5 | Support | Checked the bench drivers
  27 | mkellner | 2026-10-13 | 5 | Development | Report query
  34 | smarchetti | 2026-10-14 | 7 | Design | Month grid
  49 | admin | 2026-10-15 | 1 | Support | Cleared old snapshots
  18 | admin | 2026-10-16 | 2 | Meeting | Kick-off with the yard team
  9 | tokafor | 2026-10-19 | 3 | Development | Token lifetime
  53 | praman | 2026-10-20 | 8 | Development | Price tables
ROWS
  TimeEntry.create!(project: Issue.find(id).project, issue: Issue.find(id), user: user(login), author: user(login),
                    spent_on: date, hours: hours, activity: TimeEntryActivity.find_by!(name: activity), comments: comment)
end

rows(<<~ROWS).each { |key, login, title, body| News.create!(project: project(key), author: user(login), title: title, description: body) }
  shop | mkeller | Version 2.3 is live | Delivery estimates and the basket fix are out.
  warehouse | mkellner | New scanners have arrived | Collect yours from the packing office.
  helpdesk | admin | Network maintenance on Saturday | The office network is down from eight until noon.
  website | smarchetti | Relaunch designs approved | Building starts with the planting calendar.
ROWS

[
  ['shop', 'Wiki', "h1. Online Shop\n\n* [[Release checklist]]\n* [[Release notes]]\n* [[Payment providers]]"],
  ['shop', 'Release_checklist', "h1. Release checklist\n\n* Run the tests\n* Back up the database\n* Tell customer care"],
  ['shop', 'Release_notes', "h1. Release notes\n\nh2. 2.3\n\nDelivery estimates on product pages."],
  ['shop', 'Payment_providers', "h1. Payment providers\n\nCards settle in two days. Our contact is Ines Duarte."],
  ['helpdesk', 'Wiki', "h1. IT Helpdesk\n\n* [[Onboarding]]\n* [[Printer setup]]"],
  ['helpdesk', 'Onboarding', "h1. Onboarding\n\n* Create the accounts\n* Hand over a laptop\n* Issue a door fob"],
  ['helpdesk', 'Printer_setup', "h1. Printer setup\n\nAdd the queue named Office-1 and choose A4."],
  ['warehouse', 'Wiki', "h1. Warehouse App\n\n* [[Scanner guide]]"],
  ['warehouse', 'Scanner_guide', "h1. Scanner guide\n\nHold both side buttons for ten seconds to restart."]
].each do |key, title, text|
  page = WikiPage.new(wiki: project(key).wiki, title: title)
  page.save_with_content(WikiContent.new(text: text, author: admin)) or raise "#{title} was not saved"
end

Document.create!(project: project('warehouse'), category: DocumentCategory.first, title: 'Aisle plan',
                 description: 'Aisles A to H run from the loading bay to the yard.')
