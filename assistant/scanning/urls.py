from django.urls import path

from assistant.scanning import views

urlpatterns = [
    path("sheets/<slug:code>", views.sheet, name="sheet"),
]
