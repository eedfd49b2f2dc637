from django.urls import path

from assistant.printing import views

urlpatterns = [
    path("<slug:game>", views.choose, name="print"),
    path("<slug:game>/<slug:item>.pdf", views.pdf, name="print-pdf"),
]
