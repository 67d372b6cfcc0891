from django.db import models


def choices(*labels):
    return [(label.lower(), label) for label in labels]


class Company(models.Model):
    name = models.CharField(max_length=80, unique=True)
    city = models.CharField(max_length=40, blank=True)
    industry = models.CharField(
        max_length=20, blank=True, choices=choices("Construction", "Education", "Health", "Hospitality", "Retail")
    )

    class Meta:
        ordering = ["name"]
        verbose_name_plural = "companies"

    def __str__(self):
        return self.name


class Customer(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=20, blank=True)
    company = models.ForeignKey(Company, null=True, blank=True, on_delete=models.PROTECT)
    status = models.CharField(max_length=20, default="lead", choices=choices("Lead", "Active", "Inactive"))
    newsletter = models.BooleanField("subscribed to newsletter", default=False)
    notes = models.TextField(blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    sku = models.CharField("SKU", max_length=20, unique=True)
    category = models.CharField(max_length=20, choices=choices("Furniture", "Lighting", "Stationery"))
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField(default=0)
    discontinued = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Invoice(models.Model):
    number = models.CharField(max_length=20, unique=True)
    customer = models.ForeignKey(Customer, on_delete=models.PROTECT)
    amount = models.DecimalField(max_digits=8, decimal_places=2)
    due = models.DateField("due date")
    status = models.CharField(max_length=20, default="draft", choices=choices("Draft", "Sent", "Paid", "Overdue", "Void"))

    class Meta:
        ordering = ["-number"]

    def __str__(self):
        return self.number
