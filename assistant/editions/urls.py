from django.urls import path

from assistant.editions import views

urlpatterns = [
    path("", views.shelf, name="editions"),
    path("<slug:game>/<slug:key>/", views.editor, name="edition"),
    path("<slug:game>/<slug:key>/value", views.value),
    path("<slug:game>/<slug:key>/copy", views.copy),
    path("<slug:game>/<slug:key>/delete", views.delete),
    path("<slug:game>/<slug:key>/export", views.export),
]
