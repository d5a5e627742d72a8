#!/usr/bin/env bash
set -euo pipefail

# @openshell egress status.example.com:443 allow=GET:/ready reason="wait for the service"
curl --fail --retry 5 https://status.example.com/ready
exec java -cp /app/classes com.example.triage.Issues
