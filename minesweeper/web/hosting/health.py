"""The route that says that the server is up."""

from flask import Blueprint, Response

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")
