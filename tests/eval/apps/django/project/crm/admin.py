from django.contrib import admin

from .models import Company, Customer, Invoice, Product


def bulk(name, description, **values):
    @admin.action(description=description)
    def action(model_admin, request, queryset):
        model_admin.message_user(request, f"{queryset.update(**values)} updated.")

    action.__name__ = name
    return action


@admin.register(Company)
class CompanyAdmin(admin.ModelAdmin):
    list_display = ["name", "city", "industry"]
    search_fields = ["name"]
    list_filter = ["industry"]


@admin.register(Customer)
class CustomerAdmin(admin.ModelAdmin):
    list_display = ["name", "email", "phone", "company", "status", "newsletter"]
    search_fields = ["name", "email", "company__name"]
    list_filter = ["status", "newsletter"]
    autocomplete_fields = ["company"]
    list_per_page = 25
    actions = [
        bulk("activate", "Mark selected customers as active", status="active"),
        bulk("deactivate", "Mark selected customers as inactive", status="inactive"),
    ]


# Products and invoices have no search box: a row there is reached by filters and pages.
@admin.register(Product)
class ProductAdmin(admin.ModelAdmin):
    list_display = ["name", "sku", "category", "price", "stock", "discontinued"]
    list_filter = ["category", "discontinued"]
    list_per_page = 15
    actions = [bulk("discontinue", "Discontinue selected products", discontinued=True)]


@admin.register(Invoice)
class InvoiceAdmin(admin.ModelAdmin):
    list_display = ["number", "customer", "amount", "due", "status"]
    list_filter = ["status"]
    list_per_page = 20
    actions = [
        bulk("mark_sent", "Mark selected invoices as sent", status="sent"),
        bulk("mark_paid", "Mark selected invoices as paid", status="paid"),
    ]
