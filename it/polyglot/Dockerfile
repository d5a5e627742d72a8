FROM registry.example.com/agent-base:1

COPY target/classes /app/classes
COPY scripts /app/scripts

# @openshell fs read /opt/prompts reason="prompt templates from the base image"
ENV PROMPTS=/opt/prompts

# @openshell process user=1500 group=1500
USER 1500:1500
ENTRYPOINT ["/app/scripts/start.sh"]
