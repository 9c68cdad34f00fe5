from django.http import HttpResponse


def never_stored(response: HttpResponse) -> HttpResponse:
    """For an address that gives a page or a fragment. A kept copy would be a stale board."""
    response["Cache-Control"] = "max-age=0, no-cache, no-store, must-revalidate, private"
    response["Vary"] = "HX-Request"
    return response
