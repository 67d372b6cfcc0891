"""Made-up data for a homeware shop. Tasks name orders by number and other records by position in these lists, from 1."""

import shutil
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import django

django.setup()

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.flatpages.models import FlatPage
from django.contrib.sites.models import Site
from django.contrib.staticfiles import finders
from django.db import transaction
from oscar.apps.address.models import Country
from oscar.apps.analytics.models import UserRecord
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Category, Product, ProductAttribute, ProductClass
from oscar.apps.catalogue.reviews.models import ProductReview
from oscar.apps.offer.models import Benefit, Condition, ConditionalOffer, Range
from oscar.apps.order.models import Order, PaymentEventType, ShippingAddress, ShippingEventType
from oscar.apps.partner.models import Partner
from oscar.apps.payment.models import SourceType
from oscar.apps.voucher.models import Voucher

CATEGORIES = """Kitchen
Kitchen > Cookware
Kitchen > Tableware
Kitchen > Utensils
Living
Living > Candles
Living > Textiles
Garden
Garden > Tools
Garden > Pots
Books
Gifts
Clearance"""

PARTNERS = """Larkfield Warehouse | Unit 4, Mill Road | Stroud | GL5 2QF
Ashby Pottery | 8 Kiln Lane | Stoke-on-Trent | ST4 7AB
Ashby Textiles | 21 Loom Street | Halifax | HX1 5AX
Greenacre Garden Supplies | Orchard Farm | Evesham | WR11 4TP
Quill Book Distribution | 3 Paper Yard | Norwich | NR3 1RE
Northgate Wholesale | 90 Dock Road | Hull | HU1 2DE"""

# Title, type, category, partner, price, number in stock.
PRODUCTS = """Cast Iron Skillet 20cm | Homeware | Cookware | 1 | 24.00 | 31
Cast Iron Skillet 28cm | Homeware | Cookware | 1 | 36.00 | 18
Enamel Milk Pan | Homeware | Cookware | 1 | 19.50 | 22
Enamel Roasting Dish | Homeware | Cookware | 1 | 27.00 | 14
Copper Kettle | Homeware | Cookware | 1 | 68.00 | 3
Stoneware Mug, Blue | Homeware | Tableware | 2 | 12.00 | 64
Stoneware Mug, Green | Homeware | Tableware | 2 | 12.00 | 47
Stoneware Teapot | Homeware | Tableware | 2 | 34.00 | 16
Stoneware Pasta Bowl | Homeware | Tableware | 2 | 14.50 | 38
Butter Dish | Homeware | Tableware | 2 | 16.00 | 25
Oak Chopping Board | Homeware | Utensils | 1 | 29.00 | 20
Olive Wood Spoon | Homeware | Utensils | 1 | 7.50 | 73
Marble Rolling Pin | Homeware | Utensils | 1 | 22.00 | 11
Beeswax Dinner Candles | Homeware | Candles | 1 | 9.00 | 2
Fig Scented Candle | Homeware | Candles | 1 | 18.00 | 41
Cedar Scented Candle | Homeware | Candles | 1 | 18.00 | 29
Linen Apron | Homeware | Textiles | 3 | 26.00 | 19
Linen Tea Towel | Homeware | Textiles | 3 | 8.50 | 85
Linen Tablecloth | Homeware | Textiles | 3 | 54.00 | 9
Wool Throw, Grey | Homeware | Textiles | 3 | 79.00 | 12
Wool Throw, Mustard | Homeware | Textiles | 3 | 79.00 | 7
Hand Trowel | Garden | Tools | 4 | 13.00 | 44
Hand Fork | Garden | Tools | 4 | 13.00 | 39
Bypass Secateurs | Garden | Tools | 4 | 23.50 | 27
Galvanised Watering Can | Garden | Tools | 4 | 32.00 | 15
Terracotta Pot, Small | Garden | Pots | 4 | 5.00 | 120
Terracotta Pot, Large | Garden | Pots | 4 | 15.00 | 37
Herb Planter | Garden | Pots | 4 | 21.00 | 4
The Weekend Baker | Book | Books | 5 | 20.00 | 23
The Weekend Gardener | Book | Books | 5 | 18.99 | 17
Jams and Pickles | Book | Books | 5 | 14.99 | 13
Bamboo Steamer | Homeware | Clearance | 1 | 11.00 | 6
Wicker Picnic Basket | Homeware | Gifts | 1 | 45.00 | 10
Glass Storage Jar | Homeware | Utensils | 1 | 6.50 | 58"""

CUSTOMERS = """Hannah Price | 14 Albion Street | Leeds | LS1 6HX
Hannah Pryce | 2 Castle View | Ludlow | SY8 1AS
Tom Okafor | 77 Station Road | Reading | RG1 1LG
Priya Nair | 9 Orchard Close | Bath | BA2 6PL
Callum Reid | 31 Leith Walk | Edinburgh | EH6 8LN
Sofia Marino | 5 Harbour Row | Bristol | BS1 4RN
Daniel Webb | 48 Queens Avenue | York | YO1 7HH
Danielle Webb | 12 Park Terrace | Derby | DE1 3AF
Megan Ellis | 6 Chapel Lane | Cardiff | CF10 1EP
Yusuf Demir | 103 High Street | Oxford | OX1 4BW
Grace Whitaker | 27 Elm Grove | Brighton | BN2 3ET
Liam Doyle | 8 Canal Side | Chester | CH1 3LH
Mei Chen | 19 Mill Lane | Cambridge | CB2 1RX
Oliver Banks | 55 Church Road | Exeter | EX2 9AZ
Fiona Gallagher | 3 Rose Street | Glasgow | G3 6RB
Marcus Bell | 40 Victoria Road | Swindon | SN1 3AJ
Aisha Rahman | 16 Beech Drive | Leicester | LE2 1TE
George Holt | 22 Market Place | Durham | DH1 3NJ
Nina Kowalski | 7 Abbey Walk | Lincoln | LN2 5HU
Peter Lindqvist | 61 North Parade | Truro | TR1 2HE
Ruth Adeyemi | 11 Manor Gardens | Luton | LU1 3JU
Sam Fletcher | 34 Bridge Street | Warwick | CV34 5PD
Carla Mendes | 18 The Crescent | Poole | BH15 1NZ
Victor Hale | 4 Quarry Hill | Kendal | LA9 4HE"""
INACTIVE = {"Sam Fletcher"}

# Customer, status, product x quantity. Numbers run from 100001.
ORDERS = """1 | Complete | 6x2 8x1
3 | Complete | 2x1
4 | Complete | 17x1 18x3
5 | Cancelled | 20x1
6 | Complete | 22x1 23x1
7 | Complete | 29x1
9 | Complete | 15x2
10 | Complete | 5x1
11 | Complete | 26x6 27x2
2 | Complete | 11x1 12x2
12 | Complete | 25x1
13 | Shipped | 9x4
14 | Shipped | 21x1 16x1
8 | Shipped | 31x1 34x4
15 | Shipped | 19x1
3 | Being processed | 24x1 30x1
16 | Being processed | 1x1 3x1
17 | On hold | 20x2
18 | Being processed | 4x1
4 | Being processed | 7x4
19 | Being processed | 28x1 22x1
20 | On hold | 5x1 8x1
1 | Pending | 10x1 14x2
21 | Pending | 13x1 29x1
7 | Pending | 2x1 11x1
2 | Pending | 15x1 18x2
23 | Pending | 21x1
6 | Pending | 6x2 7x2"""
NOTES = {
    100004: "Customer ordered the wrong colour and asked to cancel.",
    100018: "Waiting for the customer to confirm the flat number.",
    100022: "Kettle was dented in the warehouse. Replacement due from the supplier.",
}

# Product, customer, score, status (0 waiting, 1 approved, 2 rejected), title, body.
REVIEWS = """2 | 3 | 5 | 1 | Use it every day | Heats evenly and cleans up well.
6 | 1 | 4 | 1 | Lovely glaze | A little smaller than I expected.
17 | 4 | 5 | 1 | Washes beautifully | Softer after every wash.
22 | 6 | 4 | 1 | Sturdy | Copes with our clay soil.
29 | 7 | 3 | 1 | Good but fiddly | Some recipes take all weekend.
5 | 10 | 5 | 0 | Worth every penny | Boils quickly and looks wonderful on the hob.
15 | 9 | 4 | 0 | Smells like summer | Fills the room without being too sweet.
15 | 24 | 1 | 0 | CHEAP WATCHES HERE | Best prices at watches.example, click now.
25 | 12 | 2 | 0 | Drips at the seam | Started to leak after a month.
11 | 2 | 5 | 0 | Solid board | Heavy, flat and well finished.
9 | 13 | 4 | 0 | Just the right size | We use them for soup too.
8 | 22 | 1 | 2 | Rubbish courier | Nothing to do with the teapot."""

OFFERS = """10% off everything | Voucher | Percentage | 10
20% off everything | Voucher | Percentage | 20
£5 off your order | Voucher | Absolute | 5
Garden sale | Site | Percentage | 15
Book club discount | Site | Percentage | 5"""

# Name, code, offer, last day.
VOUCHERS = """Welcome discount | WELCOME10 | 1 | 2035-12-31
Welcome back | WELCOMEBACK | 3 | 2035-12-31
Staff discount | STAFF20 | 2 | 2035-12-31
Newsletter reward | NEWS5 | 3 | 2035-06-30
Summer fair 2025 | FAIR25 | 1 | 2025-08-31
Summer fair 2026 | FAIR26 | 1 | 2026-08-31"""

PAGES = """About us | /about/ | We are a family-run homeware shop in Stroud.
Delivery | /delivery/ | Orders leave our warehouse within two working days.
Returns | /returns/ | Return anything unused within 30 days for a full refund.
Contact | /contact/ | Write to shop@larkfield.example.
Easter opening hours | /easter-hours/ | We are closed on Good Friday and Easter Monday."""

START = datetime(2026, 9, 1, 9, 30, tzinfo=timezone.utc)


def rows(text):
    return enumerate((line.split(" | ") for line in text.splitlines()), 1)


def backdate(record, **dates):
    type(record).objects.filter(pk=record.pk).update(**dates)


def seed_catalogue(country):
    for trail in CATEGORIES.splitlines():
        create_from_breadcrumbs(trail)
    for _, (name, street, town, postcode) in rows(PARTNERS):
        partner = Partner.objects.create(name=name)
        partner.addresses.create(line1=street, line4=town, postcode=postcode, country=country)
    types = {name: ProductClass.objects.create(name=name) for name in ("Homeware", "Garden", "Book")}
    ProductAttribute.objects.create(product_class=types["Homeware"], name="Material", code="material", type="text")
    ProductAttribute.objects.create(product_class=types["Book"], name="Author", code="author", type="text")
    for number, (title, kind, category, partner, price, stock) in rows(PRODUCTS):
        product = Product.objects.create(
            title=title,
            upc=f"50601200{number:04}",
            product_class=types[kind],
            description=f"<p>{title}, chosen by the Larkfield team.</p>",
        )
        product.categories.add(Category.objects.get(name=category))
        record = product.stockrecords.create(
            partner_id=int(partner),
            partner_sku=f"LF-{1000 + number}",
            price=Decimal(price),
            num_in_stock=int(stock),
            low_stock_threshold=5,
        )
        # Low stock alerts are raised on an update only.
        record.save()
        added = START - timedelta(days=90 - number)
        backdate(product, date_created=added, date_updated=added)


def seed_customers(country):
    for number, (name, street, town, postcode) in rows(CUSTOMERS):
        first, last = name.split()
        username = f"{first}.{last}".lower()
        user = User.objects.create_user(
            username,
            f"{username}@mail.example",
            first_name=first,
            last_name=last,
            is_active=name not in INACTIVE,
            date_joined=START - timedelta(days=120 - 4 * number),
        )
        user.addresses.create(
            first_name=first, last_name=last, line1=street, line4=town, postcode=postcode, country=country
        )
    return User.objects.create_superuser(
        "admin", "admin@larkfield.example", "evaluation", first_name="Jo", last_name="Larkfield"
    )


def seed_orders(admin):
    card = SourceType.objects.create(name="Card")
    for name in ("Dispatched", "Returned"):
        ShippingEventType.objects.create(name=name)
    for name in ("Paid", "Refunded"):
        PaymentEventType.objects.create(name=name)
    postage = Decimal("3.95")
    for number, (customer, status, contents) in rows(ORDERS):
        user = User.objects.get(pk=customer)
        address = ShippingAddress()
        user.addresses.get().populate_alternative_model(address)
        address.save()
        pairs = (item.split("x") for item in contents.split())
        items = [(Product.objects.get(pk=pk).stockrecords.get(), int(count)) for pk, count in pairs]
        total = postage + sum(stock.price * count for stock, count in items)
        order = Order.objects.create(
            number=str(100000 + number),
            site_id=1,
            user=user,
            status=status,
            shipping_address=address,
            shipping_method="Standard delivery",
            shipping_incl_tax=postage,
            shipping_excl_tax=postage,
            total_incl_tax=total,
            total_excl_tax=total,
            date_placed=START + timedelta(days=number, minutes=17 * number),
        )
        order.sources.create(source_type=card, amount_allocated=total, amount_debited=total)
        for stock, count in items:
            price = stock.price * count
            line = order.lines.create(
                product=stock.product,
                title=stock.product.title,
                upc=stock.product.upc,
                stockrecord=stock,
                partner=stock.partner,
                partner_name=stock.partner.name,
                partner_sku=stock.partner_sku,
                quantity=count,
                num_allocated=0,
                status=status,
                unit_price_incl_tax=stock.price,
                unit_price_excl_tax=stock.price,
                line_price_incl_tax=price,
                line_price_excl_tax=price,
                line_price_before_discounts_incl_tax=price,
                line_price_before_discounts_excl_tax=price,
            )
            line.prices.create(order=order, quantity=count, price_incl_tax=stock.price, price_excl_tax=stock.price)
        if note := NOTES.get(100000 + number):
            backdate(order.notes.create(user=admin, message=note), date_created=order.date_placed)
        record, _ = UserRecord.objects.get_or_create(user=user)
        record.num_orders += 1
        record.num_order_lines += len(items)
        record.num_order_items += sum(count for _, count in items)
        record.total_spent += total
        record.date_last_order = order.date_placed
        record.save()


def seed_offers():
    everything = Range.objects.create(name="All products", includes_all_products=True)
    ranges = {}
    for offer, category in (("Garden sale", "Garden"), ("Book club discount", "Books")):
        ranges[offer] = Range.objects.create(name=f"{category} range")
        ranges[offer].included_categories.add(Category.objects.get(name=category))
    for _, (name, kind, benefit, value) in rows(OFFERS):
        products = ranges.get(name, everything)
        ConditionalOffer.objects.create(
            name=name,
            offer_type=kind,
            condition=Condition.objects.create(range=products, type=Condition.COUNT, value=1),
            benefit=Benefit.objects.create(range=products, type=benefit, value=Decimal(value)),
        )
    for _, (name, code, offer, end) in rows(VOUCHERS):
        voucher = Voucher.objects.create(
            name=name,
            code=code,
            start_datetime=datetime(2025, 6, 1, tzinfo=timezone.utc),
            # The date picker rounds to a quarter of an hour.
            end_datetime=datetime.fromisoformat(f"{end}T23:45+00:00"),
        )
        voucher.offers.add(int(offer))


def seed_content():
    for number, (product, customer, score, status, title, body) in rows(REVIEWS):
        review = ProductReview.objects.create(
            product_id=int(product), user_id=int(customer), score=int(score), status=int(status), title=title, body=body
        )
        backdate(review, date_created=START + timedelta(days=15 + number))
    for _, (title, url, content) in rows(PAGES):
        FlatPage.objects.create(title=title, url=url, content=f"<p>{content}</p>").sites.add(1)


with transaction.atomic():
    Site.objects.update(domain="larkfield.example", name=settings.OSCAR_SHOP_NAME)
    britain = Country.objects.create(
        iso_3166_1_a2="GB", printable_name="United Kingdom", name="United Kingdom", is_shipping_country=True
    )
    Country.objects.create(iso_3166_1_a2="IE", printable_name="Ireland", name="Ireland", is_shipping_country=True)
    seed_catalogue(britain)
    seed_orders(seed_customers(britain))
    seed_offers()
    seed_content()

settings.MEDIA_ROOT.mkdir(exist_ok=True)
shutil.copy(finders.find("oscar/img/image_not_found.jpg"), settings.MEDIA_ROOT)
