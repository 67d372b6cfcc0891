"""Fills a new classic tracker with a bike-hire firm's issues. An issue's id is its line number in ISSUES."""

import sys

from roundup import instance
from roundup.date import Date, Interval

USERS = """\
mokafor|Maya Okafor|Spokes Hire|555-0141
tlindqvist|Tomas Lindqvist|Spokes Hire|555-0152
praman|Priya Raman|Spokes Hire|555-0163
dwhitlock|Dan Whitlock|Spokes Hire|555-0174
esantos|Elena Santos|Spokes Hire|555-0185
dferreira|Dan Ferreira|Lockwell Systems|555-0196
hkimura|Hana Kimura|Northgate Payments|555-0127
gbaptiste|Gil Baptiste|Brightside Contractors|555-0118
"""

KEYWORDS = "billing docks android ios website email maps security reports accesibility".split()

# title|priority|status|assignee|keywords|messages...
ISSUES = """\
Receipts show the wrong VAT rate|urgent|resolved|mokafor|billing|Receipts still use last year's rate.
Dock 14 reports bikes that are not there|bug|in-progress|tlindqvist|docks|Three slots read as full when empty.
App crashes when the camera is denied|urgent|testing|praman|android|Happens on the scan screen.
Password reset link expires too early|bug|chatting|dwhitlock|email,security|Riders say it is dead on arrival.
Add a dark theme to the app|wish|deferred||android,ios|Asked for in many store reviews.
Riders charged twice after a timeout|critical|in-progress|mokafor|billing|Seen on slow connections.|Northgate confirmed it. Their case number is NG-48213.
Map pins overlap in the old town|bug|unread||maps|Five stations draw as one pin.
Export monthly usage as a spreadsheet|feature|chatting|esantos|reports|The council wants one each month.
Typo on the pricing page|bug|resolved|dwhitlock|website|It says anual.
Unlock takes over ten seconds on cold days|urgent|need-eg|dferreira|docks|We need logs from a dock below zero.
Student discount is not applied on renewal|bug|unread||billing|The first year is right.
Welcome email lands in spam|bug|in-progress|dwhitlock|email|The sender record may be wrong.
Show battery level for electric bikes|feature|in-progress|praman|android,ios|Riders want to see it before unlocking.
Station search ignores accents|bug|unread||maps|Cafe does not find the station by the theatre.
Staff sessions never time out|critical|chatting|tlindqvist|security|A depot tablet stayed signed in for a month.
Gift cards|wish|deferred||billing|Would sell well in December.
Ride history is empty after reinstalling|bug|testing|praman|ios|It returns after the next ride.
Cookie banner covers the join button|bug|unread||website|Only on narrow screens.
Refunds take more than a week|urgent|chatting|hkimura|billing|Riders keep calling about it.
Dock firmware update fails halfway|critical|resolved|dferreira|docks|The image was too large.
Let riders reserve a bike for ten minutes|feature|deferred||android,ios|Needs a change to the docks.
Weekly report counts test rides|bug|in-progress|esantos|reports|Mechanics' rides should be left out.
Route planner sends riders down a one-way street|urgent|unread||maps|On Mill Lane, heading north.
Newsletter unsubscribe link gives an error|urgent|testing|dwhitlock|email|The token is cut short.
Invoices lack the company address|bug|chatting|mokafor|billing|Business accounts cannot claim tax back.
Widget for the nearest station|wish|unread||ios|For the home screen.
Solar panel at Harbour station is not charging|urgent|in-progress|tlindqvist|docks|The station dies each night.|A new regulator is on order from Voltara, due in March.
Sign-up form rejects long surnames|bug|chatting|dwhitlock|website|The limit is twenty letters.
Push notifications arrive twice|bug|need-eg|praman|android|We cannot reproduce it yet.
Heat map of popular routes|wish|deferred|esantos|maps,reports|For planning new stations.
Card details appear in debug logs|critical|resolved|tlindqvist|security|Logs were purged.
Day pass ends at midnight, not after 24 hours|bug|chatting|mokafor|billing|The terms say 24 hours.
Kiosk screen is unreadable in sunlight|bug|deferred|dferreira|docks|Worst at the beach stations.
Translate the app into Welsh|feature|unread||android,ios|Part of the new council contract.
Help centre links are broken|bug|resolved|dwhitlock|website|They pointed at the old site.
Two-step sign-in for staff|feature|in-progress|tlindqvist|security|Start with the finance team.
Overdue reminder is sent after the bike is back|bug|unread||email|The job reads a stale copy.
Family accounts|feature|chatting|mokafor|billing|One payer and up to five riders.
Location stays on after a ride ends|urgent|in-progress|praman|ios|It drains the battery.
Mechanics need a list of flagged bikes|feature|testing|esantos|reports|Sorted by station.
Closed stations still appear on the map|bug|chatting|esantos|maps|Market Square has been shut since May.
Promo codes are case sensitive|bug|unread||billing|Posters print them in capitals.
Dock beeps all night after a failed return|urgent|chatting|dferreira|docks|Neighbours have complained.|Call me at home on 555-0999 if it happens again.|A quiet-hours setting is planned.
Blog images load slowly|bug|resolved|dwhitlock|website|They are now resized.
Fingerprint sign-in|wish|unread||android|Typing a password with gloves is hard.
Yearly summary email for members|wish|deferred||email|Distance, rides and carbon saved.
Revenue chart skips the leap day|bug|resolved|esantos|reports|February was a day short.
QR scanner fails in the dark|bug|chatting|praman|android|The torch should come on.
Expired cards are retried forever|bug|in-progress|hkimura|billing|Stop after three tries.
Show cycle lanes on the map|feature|unread||maps|The council publishes the data.
Contact form loses its text on an error|bug|unread||website|Riders have to type it all again.
Key fob reader is dead at Castle station|urgent|testing|tlindqvist|docks|The reader was swapped.
Old API keys are never revoked|urgent|unread||security|Two former partners still have keys.
Watch app|wish|deferred||ios|Unlock from the wrist.
Receipt emails have no subject|bug|resolved|dwhitlock|email|A template was missing.
Pause a membership over winter|feature|chatting|mokafor|billing|For up to three months.
Distance is shown in miles abroad|bug|unread||android|It should follow the phone's region.
Depot dashboard times out|bug|need-eg|esantos|reports|Which depot, and when?
Scanning a code at night does not work|bug|unread||android|Nothing happens under street lights.
Careers page lists filled jobs|wish|unread||website|Two were filled in spring.
Helmet hire at kiosks|wish|unread||docks|Tourists ask for it.
Rate a bike after the ride|wish|chatting|praman|android,ios|It would help the mechanics.
Confetti on the hundredth ride|wish|unread|||Just for fun.
Printable station map|wish|unread||maps|For hotel receptions.
"""

tracker = instance.open(sys.argv[1])
db = tracker.open("admin")
db.user.set("1", realname="Sam Archer", address="sam@spokes.example", organisation="Spokes Hire")
people = []
for line in USERS.splitlines():
    username, realname, organisation, phone = line.split("|")
    db.user.create(
        username=username,
        realname=realname,
        organisation=organisation,
        phone=phone,
        address=f"{username}@spokes.example",
        roles="User",
    )
    people.append(username)
for name in KEYWORDS:
    db.keyword.create(name=name)

for index, line in enumerate(ISSUES.splitlines()):
    title, priority, status, assignee, keywords, *texts = line.split("|")
    db.setCurrentUser(people[index % 5])
    date = Date("2025-01-06.09:30") + Interval(f"{index * 3}d")
    db.issue.create(
        title=title,
        priority=priority,
        status=status,
        assignedto=assignee or None,
        keyword=[name for name in keywords.split(",") if name],
        messages=[db.msg.create(content=text, author=db.getuid(), date=date) for text in texts],
    )
db.commit()
db.close()
