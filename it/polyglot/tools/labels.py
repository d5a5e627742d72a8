"""Refreshes the list of labels."""

from urllib.request import urlopen

# @openshell egress labels.example.com:443 access=read-only reason="fetch the label list"
# @openshell fs write /data/labels reason="keep the label list"
with urlopen("https://labels.example.com/all.json") as response, open("/data/labels/all.json", "wb") as out:
    out.write(response.read())
