"""Fills the site of an arts centre. Tasks name records by id, so add new ones at the end."""

import os
from datetime import date
from io import BytesIO

import django

django.setup()

from centre.models import Author, Category, EventPage, NewsPage, StandardPage
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from django.utils.text import slugify
from PIL import Image as Picture
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Page, Site

INFORMATION = """\
About us|We opened in a former flour mill in 1987.
Opening hours|We are open from ten until late, Tuesday to Sunday.
Getting here|The number 42 bus stops outside. Drivers can use the Tanner Street car park.
Room hire|Rooms are let by the hour. Ask for Beatrix Oyelaran at the front desk.
Volunteering|Ushers see every show for free.
"""

# title|date|venue|price; a leading * marks a draft.
EVENTS = """\
Jazz by the River|2031-05-09|Courtyard|18
Pottery for Beginners|2031-03-15|Studio|35
Silent Film Night|2031-04-04|Main Hall|9
Printmaking Weekend|2031-06-14|Studio|64
Poetry Open Mic|2031-02-20|Gallery|4
Family Puppet Show|2031-04-19|Main Hall|7
Life Drawing|2031-03-06|Studio|14
*Midsummer Ceilidh|2031-06-21|Courtyard|12
Chamber Choir Concert|2031-10-11|Main Hall|22
*Winter Craft Fair|2031-12-06|Gallery|2
"""

SEASONS = ["Spring programme announced", "Summer school places open", "Autumn exhibition preview", "A look back at"]
NEWS = """\
New roof for the Main Hall
Cafe reopens with a new menu
Meet our artist in residence
Box office closed for repairs
Youth theatre wins regional prize
Mural unveiled on the river wall
Lottery grant secures the Studio
Hearing loop fitted in all rooms
Ticket prices frozen for members
Volunteers clock up ten thousand hours
*Piano appeal reaches its target
*Test post please ignore
Mural artist returns for a talk
Bike racks added to the Courtyard
New chair joins the board
Lift out of order this week
Costume store sale raises record sum
Schools project enters its fifth year
Gallery lighting goes solar
Film club seeks new members
"""

admin = User.objects.create_superuser(
    "admin", "robin@riverside.example", os.environ["CENTRE_PASSWORD"], first_name="Robin", last_name="Hale"
)
for name in ["Imogen Clarke", "Marcus Bell", "Yusuf Demir", "Freya Nilsen", "Oscar Tran"]:
    first, last = name.split()
    login = (first[0] + last).lower()
    user = User.objects.create_user(login, f"{login}@riverside.example", first_name=first, last_name=last)
    user.groups.add(Group.objects.get(name="Editors"))

authors = [
    Author.objects.create(name=name, job_title=job)
    for name, job in [
        ("Nadia Rahman", "Director"),
        ("Colin Firthwood", "Programme manager"),
        ("Lucia Moreno", "Marketing assistant"),
        ("Theo Abara", "Learning officer"),
    ]
]
categories = [Category.objects.create(name=name) for name in ["Building", "Community", "Funding", "Programme"]]


def add(parent, model, title, body, **fields):
    live = not title.startswith("*")
    title = title.lstrip("*")
    page = model(title=title, slug=slugify(title), body=f"<p>{body}</p>", live=False, owner=admin, **fields)
    parent.add_child(instance=page)
    revision = page.save_revision(user=admin, log_action=True)
    if live:
        revision.publish(user=admin)
    return model.objects.get(pk=page.pk)


home = add(Page.get_first_root_node(), StandardPage, "Riverside Arts Centre", "Theatre, music and making.")
Site.objects.update(root_page=home, hostname="127.0.0.1", site_name="Riverside Arts Centre")
Page.objects.get(slug="home").delete()
home.refresh_from_db()
news = add(home, StandardPage, "News", "The latest from the centre.")
events = add(home, StandardPage, "Events", "What is on this year.")
add(home, StandardPage, "Archive", "Older stories.")
for line in INFORMATION.splitlines():
    add(home, StandardPage, *line.split("|"))
for line in EVENTS.splitlines():
    title, day, venue, price = line.split("|")
    add(events, EventPage, title, "Book at the box office.", date=date.fromisoformat(day), venue=venue, price=int(price))
for number, title in enumerate(NEWS.splitlines() + [f"{story} {year}" for year in range(2016, 2026) for story in SEASONS]):
    add(
        news,
        NewsPage,
        title,
        "Ask at the front desk to find out more.",
        summary=f"{title.lstrip('*')}: read the full story.",
        author=authors[number % 4],
        categories=[categories[number % 4]],
    )

for title in ["Hire price list", "Fire safety plan", "Volunteer handbook", "Seating plan (old)", "Seating plan"] + [
    f"Board minutes {month} {year}" for year in range(2021, 2026) for month in ["March", "June", "September", "December"]
]:
    Document.objects.create(title=title, file=ContentFile(title.encode(), name=f"{slugify(title)}.txt"))
for title, colour in [("Main Hall stage", "maroon"), ("Courtyard at dusk", "navy"), ("IMG_4471", "olive")]:
    data = BytesIO()
    Picture.new("RGB", (320, 200), colour).save(data, "PNG")
    Image.objects.create(title=title, file=ImageFile(data, name=f"{slugify(title)}.png"))
for path, page in [("/whats-on", events), ("/blog", news), ("/summer-2019", events)]:
    Redirect.objects.create(old_path=path, redirect_page=page)
