from django.urls import path

from assistant.sharing import views

urlpatterns = [
    path("t/<slug:table_id>/share", views.share_table, name="share_table"),
    path("g/<slug:group_id>/plays/<uuid:play_id>/share", views.share_play, name="share_play"),
    path("g/<slug:group_id>/plays/<uuid:play_id>/card.png", views.play_picture, name="play_picture"),
    path("g/<slug:group_id>/history/tonight", views.tonight, name="tonight"),
    path("g/<slug:group_id>/history/tonight.png", views.evening_picture, name="evening_picture"),
    path("g/<slug:group_id>/history/year", views.year, name="year"),
    path("g/<slug:group_id>/history/year.png", views.year_picture, name="year_picture"),
]
