from django.urls import path

from assistant.scanning import views

urlpatterns = [
    path("sheets/<slug:code>", views.sheet, name="sheet"),
    path("scans", views.photograph, name="photograph"),
    path("scans/<slug:upload_id>", views.review_photo, name="review_photo"),
    path("scans/<slug:upload_id>/photo", views.photo, name="photo"),
    path("scans/<slug:upload_id>/discard", views.discard_photo, name="discard_photo"),
]
