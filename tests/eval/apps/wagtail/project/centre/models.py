from django import forms
from django.db import models
from modelcluster.fields import ParentalManyToManyField
from wagtail.admin.panels import FieldPanel
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.search import index
from wagtail.snippets.models import register_snippet


@register_snippet
class Author(index.Indexed, models.Model):
    name = models.CharField(max_length=100)
    job_title = models.CharField(max_length=100, blank=True)

    search_fields = [index.SearchField("name"), index.AutocompleteField("name")]

    def __str__(self):
        return self.name


@register_snippet
class Category(models.Model):
    name = models.CharField(max_length=100)

    class Meta:
        verbose_name_plural = "categories"

    def __str__(self):
        return self.name


class StandardPage(Page):
    body = RichTextField(blank=True)

    template = "page.html"
    content_panels = Page.content_panels + ["body"]


class NewsPage(Page):
    summary = models.CharField(max_length=250, blank=True)
    author = models.ForeignKey(Author, null=True, blank=True, on_delete=models.SET_NULL)
    categories = ParentalManyToManyField(Category, blank=True)
    body = RichTextField(blank=True)

    template = "page.html"
    subpage_types = []
    content_panels = Page.content_panels + [
        "summary",
        "author",
        FieldPanel("categories", widget=forms.CheckboxSelectMultiple),
        "body",
    ]


class EventPage(Page):
    VENUES = ["Main Hall", "Studio", "Gallery", "Courtyard"]

    date = models.DateField()
    venue = models.CharField(max_length=20, choices=[(name, name) for name in VENUES])
    price = models.PositiveIntegerField("ticket price", default=0)
    body = RichTextField(blank=True)

    template = "page.html"
    subpage_types = []
    content_panels = Page.content_panels + ["date", "venue", "price", "body"]
