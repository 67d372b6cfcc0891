"""Fills a new Trac project with the work of a small team that makes box office software for theatres."""
import sys
from datetime import datetime, timedelta

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket, Version
from trac.util.datefmt import utc
from trac.web.session import DetachedSession
from trac.wiki.model import WikiPage

SETTINGS = [
    ('project', 'descr', 'Box office software for small theatres'),
    ('header_logo', 'src', ''),
    ('notification', 'smtp_enabled', 'disabled'),
    ('query', 'items_per_page', '30'),
    ('report', 'items_per_page', '30'),
    ('trac', 'default_timezone', 'UTC'),
]

USERS = {
    'admin': 'Robin Ashby',
    'hana': 'Hana Kowalski',
    'hannah': 'Hannah Reid',
    'marcus': 'Marcus Bell',
    'marco': 'Marco Ferri',
    'ines': 'Ines Duarte',
    'tariq': 'Tariq Nasser',
    'yuki': 'Yuki Mori',
    'owen': 'Owen Pryce',
}

COMPONENTS = [
    ('Checkout', 'hana', 'Basket and online booking'),
    ('Payments', 'marcus', 'Cards, refunds and vouchers'),
    ('Seat Map', 'ines', 'Seat picker and venue layouts'),
    ('Scanner App', 'tariq', 'Door scanning on phones'),
    ('Emails', 'yuki', 'Confirmations and reminders'),
    ('Reports', 'marco', 'Sales and attendance figures'),
    ('Reports (legacy)', 'marco', 'Replaced by Reports'),
    ('Infrastructure', 'owen', 'Servers, backups and builds'),
    ('Fax Gateway', 'owen', 'No longer in use'),
]

# Name, due, completed, description.
MILESTONES = [
    ('Release 3.0', '2025-03-14', '2025-03-17', 'New seat picker.'),
    ('Release 3.1', '2025-09-12', '2025-09-12', 'Gift vouchers.'),
    ('Release 3.1.1', '2025-10-10', None, 'Fixes for gift vouchers.'),
    ('Release 3.2', '2027-03-12', None, 'Refunds and accessibility.'),
    ('Release 3.3', '2027-06-18', None, 'Memberships and group sales.'),
    ('Release 4.0', '2027-11-05', None, 'Several venues in one account.'),
    ('Festival Pilot', '2027-07-23', None, 'Trial at the Harbour Arts Festival.'),
    ('Kiosk Pilot', None, None, 'Self-service kiosks. Not yet planned.'),
]

VERSIONS = [('2.9', '2024-10-04'), ('3.0', '2025-03-17'), ('3.1', '2025-09-12')]

# Summary | type | priority | component | milestone | owner | status, or the resolution if closed | keywords
TICKETS = """
Seat picker is blank in Safari|defect|blocker|Seat Map|Release 3.0|ines|fixed|safari
Zoom controls for large auditoriums|enhancement|major|Seat Map|Release 3.0|ines|fixed|
Move the build to the new runner|task|minor|Infrastructure|Release 3.0|owen|fixed|
Sell gift vouchers online|enhancement|major|Payments|Release 3.1|marcus|fixed|voucher
Confirmation email shows the wrong curtain time|defect|critical|Emails|Release 3.1|yuki|fixed|
Old sales summary times out|defect|minor|Reports (legacy)|Release 3.1|marco|wontfix|
Voucher balance goes negative|defect|critical|Payments|Release 3.1.1|marcus|fixed|voucher
Voucher codes are case sensitive|defect|minor|Payments|Release 3.1.1|marcus|fixed|voucher
Basket empties after signing in|defect|critical|Checkout|Release 3.2|hana|accepted|
Basket timer keeps running on the payment page|defect|major|Checkout|Release 3.2|hana|assigned|
Partial refunds ignore the booking fee|defect|critical|Payments|Release 3.2|marcus|accepted|refund
Refund a whole performance in one step|enhancement|major|Payments|Release 3.2|marcus|assigned|refund
Wheelchair spaces can be booked without a companion seat|defect|major|Seat Map|Release 3.2|ines|assigned|accessibility
Seat picker cannot be used with a keyboard|defect|critical|Seat Map|Release 3.2|ines|accepted|accessibility
Scanner crashes when the torch is switched on|defect|major|Scanner App|Release 3.2|tariq|assigned|android
Scanner accepts the same barcode twice offline|defect|blocker|Scanner App|Festival Pilot|tariq|accepted|offline
Reminder email is sent twice|defect|major|Emails|Release 3.2|yuki|assigned|
Reminder email should include parking details|enhancement|minor|Emails|Release 3.3|yuki|new|
Daily sales report is off by one day|defect|major|Reports|Release 3.2|marco|assigned|
Export the attendance report as CSV|enhancement|minor|Reports|Release 3.3|marco|new|export
Renew the wildcard certificate|task|critical|Infrastructure|Release 3.2|owen|assigned|
Test restoring from the nightly backup|task|major|Infrastructure||owen|new|
Postcode lookup fails for new addresses|defect|minor|Checkout|Release 3.2|hana|new|
Offer a donation at checkout|enhancement|major|Checkout|Release 3.3|hannah|assigned|
Pay with Apple Pay|enhancement|major|Payments|Release 3.3|marcus|new|wallet
Pay with Google Pay|enhancement|major|Payments|Release 3.3|marcus|new|wallet
Balcony rows are labelled in reverse|defect|minor|Seat Map|Release 3.2|ines|new|
Show a photo of the view from each seat|enhancement|trivial|Seat Map|Release 4.0|ines|new|
Scanner beep is too quiet in a busy foyer|enhancement|minor|Scanner App|Festival Pilot|tariq|new|
Scan wristbands as well as barcodes|enhancement|major|Scanner App|Festival Pilot|tariq|assigned|
Logo is stretched in Outlook|defect|trivial|Emails||yuki|new|
Unsubscribe link leads to an error page|defect|major|Emails|Release 3.1|yuki|fixed|
VAT totals are rounded per line|defect|major|Reports|Release 3.2|marco|accepted|
Compare sales between seasons|enhancement|minor|Reports|Release 4.0|marco|new|
Upgrade the database server|task|major|Infrastructure|Release 3.3|owen|assigned|
Alert when the disk is nearly full|task|minor|Infrastructure||owen|new|
Student discount applies to premium seats|defect|major|Checkout|Release 3.2|hannah|assigned|discount
Group discount for ten or more|enhancement|minor|Checkout|Release 3.3|hannah|new|discount
Customers get two reminder emails|defect|minor|Emails||yuki|new|
Card reader disconnects after sleep|defect|major|Payments|Release 3.2|marcus|reopened|
Waiting list for sold-out shows|enhancement|major|Checkout|Release 3.3|hana|new|
Membership renewals by direct debit|enhancement|major|Payments|Release 3.3|marcus|new|membership
Priority booking window for members|enhancement|major|Checkout|Release 3.3|hana|new|membership
Cabaret table layouts|enhancement|minor|Seat Map|Release 4.0|ines|new|
Colours for price bands lack contrast|defect|minor|Seat Map|Release 3.2|ines|assigned|accessibility
Scanner drains the battery while idle|defect|major|Scanner App|Festival Pilot|tariq|new|android
Show a running head count at the door|enhancement|minor|Scanner App|Release 3.3|tariq|new|
Translate confirmations into Welsh|enhancement|minor|Emails|Release 3.3|yuki|new|
Royalty statement for touring companies|enhancement|major|Reports|Release 4.0|marco|new|export
Write the release notes for 3.2|task|minor|Infrastructure|Release 3.2|admin|assigned|
Review who has production access|task|major|Infrastructure||admin|accepted|
Day passes for festivals|enhancement|critical|Checkout|Festival Pilot|hana|assigned|
Receipt printer cuts off the last line|defect|minor|Payments||marcus|new|
Promo code field is hidden on small phones|defect|major|Checkout|Release 3.2|hana|new|discount
Share customer records between venues|enhancement|major|Checkout|Release 4.0|hannah|new|
Staging site is indexed by search engines|defect|minor|Infrastructure||owen|fixed|
Held seats are never released|defect|critical|Seat Map|Release 3.2|ines|assigned|
Pre-order interval drinks|enhancement|minor|Checkout||hana|new|
Scanner shows yesterday's performance|defect|minor|Scanner App||tariq|worksforme|
Accept payment in cryptocurrency|enhancement|trivial|Payments||marcus|new|
"""

DESCRIPTIONS = {
    11: 'Refunding one seat of four returns its face value but none of the fee.',
    15: 'Seen on two Android phones at the Corn Exchange.',
    17: 'The job runs on both workers, so everyone gets the reminder twice.',
    21: 'It covers every venue subdomain.',
    39: 'Three patrons of the Mill Theatre got the same reminder twice.',
    40: 'Front of house have to pair it again every morning.',
}

COMMENTS = [
    (9, 'hana', 'Only happens when the basket was started as a guest.'),
    (11, 'marcus', 'Finance want the fee refunded pro rata.'),
    (16, 'tariq', 'Two doors with no signal each accept it once.'),
    (33, 'marco', 'Waiting for the accountant to confirm the rule.'),
    (40, 'hannah', 'This is back since the last firmware update.'),
]

CC = {11: 'hannah', 14: 'owen', 16: 'admin, owen', 57: 'hana'}

PAGES = {
    'WikiStart': """= Larkfield Box Office =
We make booking software for small theatres.

 * ReleaseChecklist
 * OnCall
 * CodingStandards
 * NewStarters
 * VenueContacts

See TracGuide for help with this site.""",
    'ReleaseChecklist': '= Release checklist =\n 1. Freeze the branch\n 1. Run the smoke tests\n 1. Tag the release',
    'ReleaseChecklistOld': '= Release checklist (old) =\nSuperseded by ReleaseChecklist.\n 1. Upload the zip file',
    'OnCall': '= On call =\nThe rota changes on Mondays.\n\nOut of hours, ring 555-0142.',
    'CodingStandards': '= Coding standards =\n * Every change is reviewed\n * Money is stored in pence',
    'NewStarters': '= New starters =\n * Ask Owen for a laptop\n * Read CodingStandards',
    'VenueContacts': """= Venue contacts =
||= Venue =||= Contact =||= Email =||
|| Corn Exchange || Beth Lowry || beth@cornexchange.example ||
|| Mill Theatre || Sam Okoro || sam@milltheatre.example ||""",
}


def date(text):
    return text and datetime.fromisoformat(text).replace(hour=18, tzinfo=utc)


def insert(model, **fields):
    record = model(env)
    for field, value in fields.items():
        setattr(record, field, value)
    record.insert()


env = Environment(sys.argv[1])
for setting in SETTINGS:
    env.config.set(*setting)
env.config.save()

with env.db_transaction as db:
    for table in ('component', 'milestone', 'version'):
        db(f'DELETE FROM {table}')

    for username, name in USERS.items():
        session = DetachedSession(env, username)
        session['name'] = name
        session['email'] = f'{username}@larkfield.example'
        session.save()

    permissions = PermissionSystem(env)
    permissions.grant_permission('admin', 'TRAC_ADMIN')
    permissions.grant_permission('developers', 'TICKET_EDIT_DESCRIPTION')
    permissions.grant_permission('hannah', 'MILESTONE_ADMIN')
    for username in ('hana', 'marcus', 'ines', 'tariq'):
        permissions.grant_permission(username, 'developers')

    for name, owner, description in COMPONENTS:
        insert(Component, name=name, owner=owner, description=description)
    for name, due, completed, description in MILESTONES:
        insert(Milestone, name=name, due=date(due), completed=date(completed), description=description)
    for name, released in VERSIONS:
        insert(Version, name=name, time=date(released))

    # Recent, so that the timeline has something to show.
    first = datetime.now(utc) - timedelta(days=65)
    for number, line in enumerate(TICKETS.strip().splitlines(), 1):
        ticket = Ticket(env)
        fields = ('summary', 'type', 'priority', 'component', 'milestone', 'owner', 'status', 'keywords')
        values = dict(zip(fields, line.split('|')))
        if values['status'] not in ('new', 'assigned', 'accepted', 'reopened'):
            values.update(status='closed', resolution=values['status'])
        ticket.populate(values)
        ticket['reporter'] = list(USERS)[number * 4 % len(USERS)]
        ticket['description'] = DESCRIPTIONS.get(number, '')
        ticket['cc'] = CC.get(number, '')
        ticket['version'] = '3.1' if values['type'] == 'defect' and number > 6 else ''
        ticket.insert(first + timedelta(days=number))
    for number, author, comment in COMMENTS:
        Ticket(env, number).save_changes(author, comment, first + timedelta(days=number + 2))

    for name, text in PAGES.items():
        page = WikiPage(env, name)
        page.text = text
        page.save('admin', '')
