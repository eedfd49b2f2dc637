from django.urls import path

from assistant.tables import amending, seating, sheets, views

urlpatterns = [
    path("", views.table, name="table"),
    path("act", views.act, name="act"),
    path("sit", seating.sit, name="sit"),
    path("events", views.events, name="events"),
    path("log", sheets.log, name="log"),
    path("players", sheets.players, name="players"),
    path("newcomer", sheets.newcomer, name="newcomer"),
    path("invite", sheets.invite, name="invite"),
    path("details", sheets.details, name="details"),
    path("tools", sheets.tools, name="tools"),
    path("move", sheets.move, name="move"),
    path("correct", amending.correct, name="correct"),
    path("box", amending.box, name="box"),
    path("learn", amending.learn, name="learn"),
    path("keep", amending.keep, name="keep"),
]
