from django.urls import include, path

from assistant.api.views.about import HealthView
from assistant.api.views.docs import reference
from assistant.printing.views import choose

urlpatterns = [
    path("healthz", HealthView.as_view()),
    path("t/<slug:table_id>/", include("assistant.tables.urls")),
    path("g/<slug:group_id>/editions/", include("assistant.editions.urls")),
    path("g/<slug:group_id>/pads/", include("assistant.pads.urls")),
    path("pads/", include("assistant.pads.urls")),
    path("g/<slug:group_id>/", include("assistant.playlog.urls")),
    path("g/<slug:group_id>/", include("assistant.scanning.urls")),
    path("", include("assistant.pages.urls")),
    path("", include("assistant.history.urls")),
    path("", include("assistant.sharing.urls")),
    path("t/<slug:table_id>/print", choose, {"game": "table"}, name="print-table"),
    path("", include("assistant.transfer.urls")),
    path("", include("assistant.offline.urls")),
    path("print/", include("assistant.printing.urls")),
    path("api/docs", reference, name="api_docs"),
    path("api/v1/", include("assistant.api.urls")),
]

handler400 = "assistant.web.errors.bad_request"
handler403 = "assistant.web.errors.forbidden"
handler404 = "assistant.web.errors.not_found"
handler500 = "assistant.web.errors.server_error"
