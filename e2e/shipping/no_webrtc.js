// Debian's WebKit has no WebRTC. So that it can play a game that needs a room, this stands in for it at
// both ends, and carries each frame through the broker as if it were an ICE candidate.
window.RTCSessionDescription = class {
  constructor(fields) { Object.assign(this, fields); }
};
window.RTCPeerConnection = class extends EventTarget {
  signalingState = "stable";
  createDataChannel() {
    const send = (candidate) => this.onicecandidate({ candidate: { candidate } });
    return (this.channel = Object.assign(new EventTarget(), { ordered: true, readyState: "open", send, close() {} }));
  }
  async createOffer() { return { type: "offer", sdp: "a=fingerprint:caller" }; }
  async createAnswer() { return { type: "answer", sdp: "a=fingerprint:called" }; }
  async setLocalDescription(description) { this.localDescription = description; }
  async setRemoteDescription({ type, sdp }) {
    this.remoteDescription = { type, sdp };
    await null; // PeerJS is not ready for events until this call has returned
    if (type === "offer") this.ondatachannel({ channel: this.createDataChannel() });
    setTimeout(() => this.channel.onopen?.()); // PeerJS takes the handler off a channel that it has closed
  }
  async addIceCandidate({ candidate: data }) {
    setTimeout(() => this.channel.dispatchEvent(new MessageEvent("message", { data })));
  }
  close() {}
};
