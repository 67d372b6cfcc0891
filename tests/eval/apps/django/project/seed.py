"""Made-up data for an office supplier. Tasks name records by id, which is the position in these lists, from 1."""

from datetime import date, timedelta

import django

django.setup()

from crm.models import Company, Customer, Invoice, Product
from django.contrib.auth.models import User

COMPANIES = """Alder Dental, Leeds, health
Birchwood School, York, education
Blue Harbor Cafe, Bristol, hospitality
Blue Harbor Hotels, Brighton, hospitality
Corner Books, Bath, retail
Dunmore Builders, Glasgow, construction
Elm Street Clinic, Leeds, health
Foxglove Florist, Norwich, retail
Granite Roofing, Aberdeen, construction
Hillside Academy, Durham, education
Juniper Bakery, Cardiff, hospitality
Kestrel Cycles, Sheffield, retail"""

CUSTOMERS = """Aaron Blake, Abigail Chen, Adam Novak, Aisha Rahman, Alan Whitfield, Alice Moreau, Amara Okafor,
Andre Silva, Anna Novakova, Ben Carter, Bianca Rossi, Boris Petrov, Carla Mendes, Chloe Dubois, Colin Hayes,
Dana Levy, Daniel Kim, Daniela Kimura, Diego Ramos, Elena Popescu, Eli Brandt, Emma Lindqvist, Farid Haddad,
Fiona Gallagher, Gabriel Costa, Grace Liu, Hannah Weber, Hassan Ali, Helen Park, Ian Murray, Ingrid Olsen,
Isaac Mensah, Jana Novak, Javier Ortiz, Julia Santos, Karim Nasser, Kate Sullivan, Kenji Sato, Laura Bennett,
Leo Fischer, Lucia Ferrari, Marco Bianchi, Maria Garcia, Mario Garcia, Mei Tanaka, Nadia Karimi, Noah Jensen,
Olivia Grant, Omar Farouk, Paula Nowak, Peter Walsh, Priya Nair, Quentin Roy, Rachel Stone, Ravi Patel,
Rosa Delgado, Sam Turner, Sofia Marin, Stefan Vogel, Tara Quinn, Thomas Nowak, Tomas Horak, Tomas Novak,
Ursula Klein, Valerie Hunt, Victor Lang, Wanda Price, Wei Zhang, Will Archer, Xavier Blanc, Yara Saleh,
Yusuf Demir, Yvonne Clark, Zach Miller, Zara Ahmed, Zoe Novak, Zoltan Varga, Zuri Kamau"""

NOTES = {
    "Grace Liu": "Deliveries go to the side door. Gate code 4821.",
    "Ravi Patel": "Agreed a 12% discount on furniture.",
    "Kate Sullivan": "Prefers email.",
    "Tomas Novak": "Orders every quarter.",
}

PRODUCTS = """A4 paper box, stationery, 24.00, 310
A5 notebook, stationery, 3.80, 540
Arc floor lamp, lighting, 129.00, 9
Bookcase oak, furniture, 210.00, 6
Ceiling panel LED, lighting, 58.00, 44
Clip light, lighting, 14.50, 0
Conference table, furniture, 890.00, 2
Desk lamp, lighting, 34.00, 61
Desk lamp mini, lighting, 22.00, 38
Desk organiser, stationery, 12.40, 85
Envelopes C5, stationery, 6.20, 400
Fax paper roll, stationery, 4.10, 17
Filing cabinet, furniture, 165.00, 12
Gel pens, stationery, 7.90, 260
Highlighters, stationery, 5.30, 190
Mesh chair, furniture, 189.00, 23
Monitor stand, furniture, 42.00, 57
Ring binder, stationery, 2.90, 330
Standing desk, furniture, 449.00, 14
Standing desk XL, furniture, 579.00, 5
Stapler, stationery, 9.60, 73
Visitor chair, furniture, 95.00, 31
Whiteboard, furniture, 76.00, 18
Whiteboard markers, stationery, 8.40, 147"""

INVOICE_STATUSES = {
    **dict.fromkeys([12, 19, 27], "overdue"),
    **dict.fromkeys([16, 22, 30, 33, 34, 36, 37, 39, 40, 41], "sent"),
    **dict.fromkeys([42, 43, 44, 45], "draft"),
}


def rows(text):
    return [line.split(", ") for line in text.splitlines()]


User.objects.create_superuser("admin", "admin@office.example", "evaluation")

companies = [Company.objects.create(name=name, city=city, industry=kind) for name, city, kind in rows(COMPANIES)]

for id, name in enumerate(CUSTOMERS.replace("\n", " ").split(", "), 1):
    company = companies[id * 5 % len(companies)]
    Customer.objects.create(
        name=name,
        email=f"{name.lower().replace(' ', '.')}@{company.name.lower().replace(' ', '')}.example",
        phone=f"555-{1000 + id * 97}",
        company=company,
        status="lead" if id % 7 == 0 else "inactive" if id % 11 == 0 else "active",
        newsletter=id % 5 < 2,
        notes=NOTES.get(name, ""),
    )

for id, (name, category, price, stock) in enumerate(rows(PRODUCTS), 1):
    Product.objects.create(name=name, sku=f"{category[:2].upper()}-{100 + id}", category=category, price=price, stock=stock)

for id in range(1, 46):
    Invoice.objects.create(
        number=f"INV-{1000 + id}",
        customer_id=id * 13 % 61 + 1,
        amount=f"{80 + id * 137 % 900}.{id * 25 % 100:02}",
        due=date(2026, 1, 5) + timedelta(days=4 * id),
        status=INVOICE_STATUSES.get(id, "paid"),
    )
